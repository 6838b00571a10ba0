import { basename } from "node:path";
import { commandFor, familyOf, type NoServer, type Place } from "./commands.ts";
import { Server } from "./server.ts";

/** How to find and start a server. */
export interface ServerOptions extends Partial<Omit<Place, "cwd">> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (text: string) => void;
}

let protocol: Promise<typeof import("./connection.ts")> | undefined;
let embedded: Promise<typeof import("./typescript/server.ts")> | undefined;

async function embeddedServer() {
  embedded ??= import("./typescript/server.ts");
  return (await embedded).TypeScriptServer;
}

/** The language servers of one workspace. Each starts on first use, and ends when it is idle or the host ends. */
export class LanguageServers {
  private readonly cwd: string;
  private readonly timeLimitMs: number;
  private readonly running = new Map<string, Server>();
  private isClosed = false;

  /** `cwd` is a real path. A server that takes longer than `timeLimitMs` over one answer is ended. */
  constructor(cwd: string, { timeLimitMs = 30_000 } = {}) {
    this.cwd = cwd;
    this.timeLimitMs = timeLimitMs;
  }

  /** The server for a file, up to date with the disk. If it fails, this or its methods reject with code `ERR_SERVER`. */
  async serverFor(path: string, options: ServerOptions = {}): Promise<Server | NoServer> {
    const { commands = {}, isTrusted = false, signal, onProgress } = options;
    const { cwd, running } = this;
    const command = commandFor(path, { cwd, commands, isTrusted });
    if ("noServer" in command) return command;
    protocol ??= import("./connection.ts");
    const { Connection } = await protocol;
    const Kind = command.isEmbedded ? await embeddedServer() : Server;
    if (this.isClosed) return { noServer: "the workspace has been closed" };
    const key = JSON.stringify([familyOf(path), command]);
    const isNew = !running.get(key)?.isAlive;
    if (isNew) running.set(key, new Kind(new Connection(command.argv, cwd, this.timeLimitMs), cwd, familyOf(path)));
    onProgress?.(`${isNew ? "starting" : "asking"} the language server ${basename(command.argv[0])}`);
    const server = running.get(key) as Server;
    await server.catchUp(signal);
    return server;
  }

  close(): void {
    this.isClosed = true;
    for (const server of this.running.values()) server.close();
    this.running.clear();
  }
}
