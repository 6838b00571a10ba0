// The questions that a rename and a type check ask of a language server. Each comes with the texts that the server is to go by.
import { statSync } from "node:fs";
import { nodeFiles, Queue } from "@multiedit/files";
import { Doc } from "@multiedit/text";
import type { Diagnostic, InitializeResult, Location, WorkspaceEdit } from "vscode-languageserver-protocol";
import { familyOf } from "./commands.ts";
import type { Connection } from "./connection.ts";
import { Diagnostics, PULL } from "./diagnostics.ts";
import { Documents, uriOf } from "./documents.ts";
import { fileEvents } from "./file-events.ts";
import type { Habits } from "./habits.ts";
import { handshake } from "./handshake.ts";
import { byPath, type Proposed, proposed } from "./proposed.ts";
import { pathOf } from "./status.ts";

/** Texts by real path, in place of what is on disk. The server takes each of them into account. */
export type Texts = ReadonlyMap<string, string>;

/** What is to change: the path of a file or folder, or a top-level name in `module`, with its old and new spelling. */
export type Subject = { readonly moved: string } | { readonly module: string; readonly names: readonly string[] };

/** A place in one of the texts. */
interface At {
  readonly texts: Texts;
  readonly path: string;
  readonly offset: number;
}

/** A server has this many times the limit of one answer to load a project. */
const LOAD_FACTOR = 6;
/** So many requests for errors are under way at a time. */
const PIPELINE = 16;
/** Files that tell a server how the others hang together. */
const PROJECT_FILE = /\.(json|toml|mod|cfg)$/;

function positionOf({ texts, path, offset }: At) {
  const doc = new Doc(texts.get(path) ?? "");
  const line = doc.lineAt(offset);
  return { textDocument: { uri: uriOf(path) }, position: { line, character: offset - doc.startOf(line) } };
}

/** A started server for one family of languages in one workspace. */
export class Server {
  protected readonly connection: Connection;
  protected readonly cwd: string;
  protected readonly documents: Documents;
  /** By path, for the visible files that matter to the server: a text that changes whenever the file does. */
  private stamps: ReadonlyMap<string, string> = new Map();
  protected readonly initializationOptions?: object;
  readonly habits: Habits;
  private readonly family: string;
  private readonly diagnostics: Diagnostics;
  private visible: ReadonlySet<string> = new Set();
  private mustAnnounce = false;
  /** Set once it has been at rest, or has been waited for long enough. */
  private hasRested = false;
  private capabilities?: InitializeResult["capabilities"];
  private readonly questions = new Queue();

  constructor(connection: Connection, cwd: string, family: string, habits: Habits) {
    this.connection = connection;
    this.documents = new Documents(connection);
    this.diagnostics = new Diagnostics(connection, this.documents);
    this.cwd = cwd;
    this.family = family;
    this.habits = habits;
  }

  get isAlive(): boolean {
    return this.connection.isAlive;
  }

  get name(): string {
    return this.connection.name;
  }

  /** The files that the server knows to be on disk: those of its languages, and those that say how they hang together. */
  get visibleFiles(): ReadonlySet<string> {
    return this.visible;
  }

  /** Whether it gives any file's errors on request. Another publishes those of open files, when it sees fit. */
  get canBeAsked(): boolean {
    return this.diagnostics.canBeAsked;
  }

  /** Whether a file is in one of this server's languages. */
  handles(path: string): boolean {
    return familyOf(path) === this.family;
  }

  /** Starts the protocol if need be, and tells the server what has changed on disk: it would go by its old copies. */
  catchUp(signal?: AbortSignal): Promise<void> {
    return this.inTurn(async () => {
      const paths = (await nodeFiles.list(this.cwd, this.cwd)).filter(
        (path) => PROJECT_FILE.test(path) || this.handles(path),
      );
      const stamps = new Map<string, string>();
      for (const path of paths) {
        const stats = statSync(path, { throwIfNoEntry: false });
        if (stats?.isFile()) stamps.set(path, `${stats.ino} ${stats.size} ${stats.ctimeMs}`);
      }
      const known = this.capabilities ? this.stamps : stamps;
      this.stamps = stamps;
      this.visible = new Set(stamps.keys());
      this.capabilities ??= await this.initialize(signal);
      const changes = fileEvents(known, stamps);
      if (changes.length > 0) this.connection.notify("workspace/didChangeWatchedFiles", { changes });
      await this.caughtUp?.(signal);
    });
  }

  /** Waits until the server has loaded the project, and has ended the work that it began with. */
  async loaded(signal?: AbortSignal, onProgress?: (text: string) => void): Promise<void> {
    const { status, name, timeLimitMs } = this.connection;
    const isLoading = () => this.mustAnnounce && !status.isLoaded;
    let told: string | undefined;
    const isAtRest = () => {
      const [title = "loading the project"] = status.work.values();
      if (!isLoading() && (this.hasRested || status.work.size === 0)) return true;
      if (told !== title) onProgress?.(`${name}: ${title}`);
      told = title;
      return false;
    };
    await this.connection.until(isAtRest, LOAD_FACTOR * timeLimitMs, signal);
    this.hasRested = true;
    if (isLoading())
      throw Object.assign(new Error(`${name} is still loading the project; try again`), { code: "ERR_SERVER" });
  }

  /** Those of `texts` that a change of `subject` can concern: all of them, unless the server can rule some out. */
  async concerned(texts: Texts, _subject: Subject): Promise<Texts> {
    return texts;
  }

  /** `modules`, and those that the server knows to pass on all exports of one of them. */
  async withBarrels(_texts: Texts, modules: readonly string[]): Promise<readonly string[]> {
    return modules;
  }

  /** Those of `modules` that have an `export *`, and that the server knows to export all of `names`. */
  async barrelsExporting(
    _texts: Texts,
    _modules: readonly string[],
    _names: readonly string[],
    _signal?: AbortSignal,
  ): Promise<readonly string[]> {
    return [];
  }

  /** The edits that rename what is at a place. */
  async rename(at: At, newName: string, signal?: AbortSignal): Promise<Proposed> {
    if (this.habits.needsParsing) {
      for (const path of at.texts.keys())
        await this.ask(at, "textDocument/documentSymbol", { textDocument: { uri: uriOf(path) } }, signal);
    }
    const reply = proposed(await this.ask(at, "textDocument/rename", { ...positionOf(at), newName }, signal));
    if (this.habits.needsParsing && "edits" in reply && reply.edits.size > 0) {
      // With no compile command, clangd reads a header of C as C++, and takes its declaration for another function's.
      const found = await this.ask<Location[]>(at, "textDocument/declaration", positionOf(at), signal);
      const left = (("answer" in found && found.answer) || []).filter(({ uri }) => !reply.edits.has(pathOf(uri)));
      const more = left.map(({ uri, range }) => [pathOf(uri), [{ range, newText: newName }]] as const);
      return { edits: new Map([...reply.edits, ...more]) };
    }
    // For a module, rust-analyzer gives only the moves, and the edits when it is told of those.
    if ("edits" in reply && reply.edits.size === 0) {
      for (const { from, to } of reply.moves ?? []) {
        const more = await this.move(at.texts, from, to, signal);
        if ("edits" in more && more.edits.size > 0) return { ...reply, edits: more.edits };
      }
    }
    return reply;
  }

  /** The edits that keep imports working when a file or a folder moves. */
  async move(texts: Texts, from: string, to: string, signal?: AbortSignal): Promise<Proposed> {
    if (!this.capabilities?.workspace?.fileOperations?.willRename)
      return { declined: "its language server cannot do that" };
    const files = [{ oldUri: uriOf(from), newUri: uriOf(to) }];
    return proposed(await this.ask({ texts }, "workspace/willRenameFiles", { files }, signal));
  }

  /** The lines that refer to what is at a place, once for each reference. */
  async references(at: At, signal?: AbortSignal): Promise<{ path: string; line: number }[]> {
    const params = { ...positionOf(at), context: { includeDeclaration: true } };
    const reply = await this.ask<Location[]>(at, "textDocument/references", params, signal);
    const found = ("answer" in reply && reply.answer) || [];
    const distinct = new Map(found.map((place) => [JSON.stringify([place.uri, place.range.start]), place]));
    const lines = [...distinct.values()].map(({ uri, range }) => ({ path: pathOf(uri), line: range.start.line }));
    return lines.sort((a, b) => byPath(a.path, b.path) || a.line - b.line);
  }

  /** The errors in one of the texts, from a server that can be asked for them. */
  async errors(texts: Texts, path: string, signal?: AbortSignal): Promise<{ line: number; message: string }[]> {
    if (!this.diagnostics.canBeAsked) return [];
    const found = await this.inTurn(() => this.show(texts, path, signal).then(() => this.diagnostics.of(path, signal)));
    return (found ?? []).map(({ range, message }) => ({ line: range.start.line, message: String(message) }));
  }

  /** The errors of some files, with `texts` open. It rejects if a server that can be asked does not say. */
  errorsOfEach(texts: Texts, paths: readonly string[]): Promise<Map<string, Diagnostic[]>> {
    return this.inTurn(async () => {
      this.documents.set(texts);
      const found = new Map<string, Diagnostic[]>(paths.map((path) => [path, []]));
      const waiting = paths.values();
      const askInTurn = async () => {
        for (const path of waiting) {
          const errors = await this.diagnostics.of(path, undefined, LOAD_FACTOR * this.connection.timeLimitMs);
          if (!errors && this.canBeAsked && texts.has(path)) throw new Error(`${this.name} did not check ${path}`);
          found.set(path, errors ?? []);
        }
      };
      await Promise.all(Array.from({ length: PIPELINE }, askInTurn));
      return found;
    });
  }

  close(): void {
    this.connection.close();
  }

  /** Called after each `catchUp`. */
  protected caughtUp?(signal?: AbortSignal): Promise<void>;

  /** Makes `texts` the files that are open, before a question about the one at `_asked`. */
  protected async show(texts: Texts, _asked?: string, _signal?: AbortSignal): Promise<void> {
    this.documents.set(texts);
  }

  /** One question at a time, since a preview or a draft may have other texts than the call that is running. */
  protected inTurn<T>(question: () => Promise<T>): Promise<T> {
    return this.questions.run(question);
  }

  private async initialize(signal?: AbortSignal): Promise<InitializeResult["capabilities"]> {
    const { connection, habits } = this;
    const params = handshake(this.cwd, this.initializationOptions ?? habits.settings);
    const timeLimitMs = connection.timeLimitMs * (habits.announcesLoad ? LOAD_FACTOR : 1);
    const reply = await connection.ask<InitializeResult>("initialize", params, signal, { timeLimitMs });
    connection.notify("initialized", {});
    // Pyright up to 1.1.408 answers nothing until it has had this.
    connection.notify("workspace/didChangeConfiguration", { settings: habits.settings ?? {} });
    const name = ("answer" in reply && reply.answer?.serverInfo?.name) || "";
    if ("answer" in reply && reply.answer?.capabilities?.diagnosticProvider) connection.status.registered.add(PULL);
    this.mustAnnounce = habits.announcesLoad?.test(name) === true;
    return ("answer" in reply && reply.answer?.capabilities) || {};
  }

  private ask<T = WorkspaceEdit>(
    { texts, path }: { texts: Texts; path?: string },
    method: string,
    params: object,
    signal?: AbortSignal,
  ) {
    return this.inTurn(async () => {
      await this.show(texts, path, signal);
      return this.connection.ask<T>(method, params, signal);
    });
  }
}
