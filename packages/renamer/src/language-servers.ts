// Starts, keeps and stops the language servers of a workspace.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { foldersAbove, type IsTrusted, isInside } from "@multiedit/files";
import { Syntax } from "@multiedit/syntax";
import type { NoServer, Renamer } from "@multiedit/text";
import { commandFor, familyOf, type Place } from "./commands.ts";
import { habitsOf } from "./habits.ts";
import { renameFile } from "./rename/file.ts";
import { renameSymbol } from "./rename/symbol.ts";
import { Server, type TypeChecker } from "./server.ts";

/** How to find and start a server. */
export interface ServerOptions extends Partial<Pick<Place, "commands">> {
  /** Whether the project's code may run, as any server but the embedded one would make it. By default it may not. */
  readonly isTrusted?: boolean | IsTrusted;
  readonly signal?: AbortSignal;
  readonly onProgress?: (text: string) => void;
}

const EMBEDDED = "embedded";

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
  /** Reads imports. It starts on first use. */
  private readonly syntax = new Syntax();
  private isClosed = false;

  /** `cwd` is a real path. A server that takes longer than `timeLimitMs` over one answer is ended. */
  constructor(cwd: string, { timeLimitMs = 30_000 } = {}) {
    this.cwd = cwd;
    this.timeLimitMs = timeLimitMs;
  }

  /** The server for a file, up to date with the disk. If it fails, this or its methods reject with code `ERR_SERVER`. */
  async serverFor(path: string, options: ServerOptions = {}): Promise<(Server & Renamer) | NoServer> {
    const { commands = {}, isTrusted = false, signal, onProgress } = options;
    const { cwd, running } = this;
    const mayStart = typeof isTrusted === "function" ? isTrusted : () => isTrusted;
    const command = await commandFor(path, { cwd, commands, isTrusted: mayStart });
    if ("isUntrusted" in command) this.stopTrusted();
    if ("noServer" in command) return command;
    protocol ??= import("./connection.ts");
    const { Connection } = await protocol;
    const Kind = command.isEmbedded ? await embeddedServer() : Server;
    if (this.isClosed) return { noServer: "the workspace has been closed" };
    const { program, args, isEmbedded } = command;
    const key = isEmbedded ? EMBEDDED : JSON.stringify([familyOf(path), program.file, args]);
    const isNew = !running.get(key)?.isAlive;
    if (isNew)
      running.set(
        key,
        new Kind(
          new Connection(program, args, cwd, this.timeLimitMs, habitsOf(familyOf(path))),
          cwd,
          familyOf(path),
          this.syntax,
        ),
      );
    onProgress?.(`${isNew ? "starting" : "asking"} the language server ${basename(program.file)}`);
    const server = running.get(key) as Server;
    await server.catchUp(signal);
    await server.loaded(signal, onProgress);
    return Object.assign(server, {
      renameSymbol: renameSymbol.bind(null, server),
      renameFile: renameFile.bind(null, server),
    });
  }

  /** The server that checks the types of files in one family of languages. The embedded one needs a `tsconfig.json`. */
  async checkerFor(paths: readonly string[], options: ServerOptions = {}): Promise<TypeChecker | undefined> {
    const own = paths.filter((path) => isInside(this.cwd, path));
    const isScript = own.length > 0 && familyOf(own[0]) === "typescript";
    const folders = isScript ? [...new Set(own.flatMap(foldersAbove))] : [];
    if (own.length === 0 || (isScript && !folders.some((folder) => existsSync(join(folder, "tsconfig.json")))))
      return undefined;
    const server = await this.serverFor(own[0], options);
    return "noServer" in server ? undefined : server;
  }

  /** Ends the servers that needed trust. */
  stopTrusted(): void {
    for (const [key, server] of this.running) if (key !== EMBEDDED) server.close();
  }

  close(): void {
    this.isClosed = true;
    for (const server of this.running.values()) server.close();
    this.running.clear();
    this.syntax.close();
  }
}
