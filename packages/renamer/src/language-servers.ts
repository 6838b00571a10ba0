// Starts, keeps and stops the language servers and type checkers of a workspace.
import { basename } from "node:path";
import type { IsTrusted } from "@multiedit/files";
import { Syntax } from "@multiedit/syntax";
import type { NoServer, Renamer } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { commandFor, familyOf, languageName, type Place } from "./lsp/commands.ts";
import { habitsOf } from "./lsp/habits.ts";
import { loadConnection } from "./lsp/lazy.ts";
import { Server } from "./lsp/server.ts";
import { renameFile } from "./rename/file.ts";
import { renameSymbol } from "./rename/symbol.ts";
import { TypeChecks } from "./types/checks.ts";
import type { TypeChecker } from "./types/question.ts";
import { TypeScriptServer } from "./typescript/server.ts";

/** How to find and start a server. */
export interface ServerOptions extends Partial<Pick<Place, "commands">> {
  /** Whether the project's code may run, as any server but the embedded one would make it. By default it may not. */
  readonly isTrusted?: boolean | IsTrusted;
  readonly signal?: AbortSignal;
  readonly onProgress?: (text: string) => void;
}

const EMBEDDED = "embedded";

/** The language servers of one workspace. Each starts on first use, and ends when it is idle or the host ends. */
export class LanguageServers {
  private readonly cwd: string;
  private readonly timeLimitMs: number;
  private readonly running = new Map<string, Server>();
  /** Reads imports. It starts on first use. */
  private readonly syntax = new Syntax();
  private readonly typeChecks: TypeChecks;
  private isClosed = false;

  /** `cwd` is a real path. A server that takes longer than `timeLimitMs` over one answer is ended. */
  constructor(cwd: string, { timeLimitMs = 30_000 } = {}) {
    this.cwd = cwd;
    this.timeLimitMs = timeLimitMs;
    this.typeChecks = new TypeChecks(cwd, this.syntax);
  }

  /** The server for a file, up to date with the disk. If it fails, this or its methods reject with code `ERR_SERVER`. */
  async serverFor(path: string, options: ServerOptions = {}): Promise<(Server & Renamer) | NoServer> {
    const { commands = {}, isTrusted = false, signal, onProgress } = options;
    const { cwd } = this;
    const mayStart = typeof isTrusted === "function" ? isTrusted : () => isTrusted;
    const command = await commandFor(path, { cwd, commands, isTrusted: mayStart });
    if ("isUntrusted" in command) this.stopTrusted();
    if ("noServer" in command) return command;
    const { Connection } = await loadConnection();
    if (this.isClosed) return { noServer: "the workspace has been closed" };

    const { program, args, isEmbedded } = command;
    const family = familyOf(path);
    const habits = habitsOf(family, cwd);
    const key = isEmbedded ? EMBEDDED : JSON.stringify([family, program.file, args]);
    let server = this.running.get(key);
    if (server && server.habits.stamp !== habits.stamp) server.close();
    onProgress?.(`${server?.isAlive ? "asking" : "starting"} the language server ${basename(program.file)}`);
    if (!server?.isAlive) {
      const connection = new Connection(program, args, cwd, this.timeLimitMs, habits);
      server = isEmbedded
        ? new TypeScriptServer(connection, cwd, habits, this.syntax)
        : new Server(connection, cwd, family, habits);
      this.running.set(key, server);
    }
    await server.catchUp(signal);
    await server.loaded(signal, onProgress);
    return Object.assign(server, {
      renameSymbol: renameSymbol.bind(null, server),
      renameFile: renameFile.bind(null, server),
    });
  }

  /** What checks the types of a change to these files, if any of them can have type errors or cause some. */
  async checkerFor(
    paths: readonly string[],
    options: Pick<ServerOptions, "commands" | "isTrusted"> = {},
  ): Promise<TypeChecker | undefined> {
    const isNamed = (path: string) =>
      [languageName(path), familyOf(path)].some((key) => Object.hasOwn(options.commands ?? {}, key));
    const hasServer = (path: string) => familyOf(path) !== "typescript" && (languageOf(path).servers || isNamed(path));
    const serverFamilies = new Map(paths.filter(hasServer).map((path) => [familyOf(path), path]));
    const mayConcernTypeScript = paths.some(
      (path) => familyOf(path) === "typescript" || /\.(json|vue|svelte|astro)$/.test(path),
    );
    if (serverFamilies.size === 0 && !mayConcernTypeScript) return undefined;
    return {
      typeErrors: (question) => this.typeChecks.run(question, serverFamilies, (path) => this.serverFor(path, options)),
    };
  }

  /** Ends the servers that needed trust. */
  stopTrusted(): void {
    for (const [key, server] of this.running) if (key !== EMBEDDED) server.close();
  }

  close(): void {
    this.isClosed = true;
    for (const server of this.running.values()) server.close();
    this.running.clear();
    this.typeChecks.close();
    this.syntax.close();
  }
}
