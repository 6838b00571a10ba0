// The questions that a rename asks of a language server. Each comes with the texts that the server is to go by.
import { statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { nodeFiles, Queue } from "@multiedit/files";
import { Doc } from "@multiedit/text";
import type { Diagnostic, InitializeResult, Location, TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";
import { familyOf } from "./commands.ts";
import type { Connection } from "./connection.ts";
import { Documents, uriOf } from "./documents.ts";

/** Texts by real path, in place of what is on disk. The server takes each of them into account. */
export type Texts = ReadonlyMap<string, string>;

/** What a server proposes, by path and unchecked; or its words for why not. */
export type Proposed = { readonly edits: ReadonlyMap<string, readonly TextEdit[]> } | { readonly declined: string };

/** What is to change: the path of a file or folder, or a top-level name in `module`, with its old and new spelling. */
export type Subject = { readonly moved: string } | { readonly module: string; readonly names: readonly string[] };

/** A place in one of the texts. */
interface At {
  readonly texts: Texts;
  readonly path: string;
  readonly offset: number;
}

const pathOf = (uri: string) => (uri.startsWith("file:") ? fileURLToPath(uri) : uri);
/** Files that tell a server how the others hang together. */
const PROJECT_FILE = /\.(json|toml|mod|cfg)$/;

function positionOf({ texts, path, offset }: At) {
  const doc = new Doc(texts.get(path) ?? "");
  const line = doc.lineAt(offset);
  return { textDocument: { uri: uriOf(path) }, position: { line, character: offset - doc.startOf(line) } };
}

/** TypeScript's server lists files in another order each time, which would show in a call's result. */
const byPath = (a: string, b: string) => Number(a > b) - Number(a < b);

function proposed(reply: { answer: WorkspaceEdit | null } | { declined: string }): Proposed {
  if ("declined" in reply) return reply;
  const { changes = {}, documentChanges } = reply.answer ?? {};
  const edits = new Map<string, TextEdit[]>();
  const listed = Object.entries(changes ?? {}).map(([uri, own]) => ({ textDocument: { uri }, edits: own }));
  for (const change of documentChanges ?? listed) {
    if (!("textDocument" in change)) return { declined: "it would also create, move or delete a file" };
    const path = pathOf(change.textDocument.uri);
    edits.set(path, [...(edits.get(path) ?? []), ...(change.edits as TextEdit[])]);
  }
  return { edits: new Map([...edits].sort(([a], [b]) => byPath(a, b))) };
}

/** A started server for one family of languages in one workspace. */
export class Server {
  protected readonly connection: Connection;
  protected readonly cwd: string;
  protected readonly documents: Documents;
  /** By path, for the visible files that matter to the server: a text that changes whenever the file does. */
  protected stamps: ReadonlyMap<string, string> = new Map();
  protected readonly initializationOptions?: object;
  private readonly family: string;
  private capabilities?: InitializeResult["capabilities"];
  private readonly questions = new Queue();

  constructor(connection: Connection, cwd: string, family: string) {
    this.connection = connection;
    this.documents = new Documents(connection);
    this.cwd = cwd;
    this.family = family;
  }

  get isAlive(): boolean {
    return this.connection.isAlive;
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
      this.capabilities ??= await this.initialize(signal);
      const changes = [...new Set([...known.keys(), ...stamps.keys()])]
        .filter((path) => known.get(path) !== stamps.get(path))
        .map((path) => ({ uri: uriOf(path), type: known.has(path) ? (stamps.has(path) ? 2 : 3) : 1 }));
      if (changes.length > 0) this.connection.notify("workspace/didChangeWatchedFiles", { changes });
      await this.caughtUp?.(signal);
    });
  }

  /** Those of `texts` that a change of `subject` can concern: all of them, unless the server can rule some out. */
  async concerned(texts: Texts, _subject: Subject, _signal?: AbortSignal): Promise<Texts> {
    return texts;
  }

  /** `modules`, and those that the server knows to pass on all exports of one of them. */
  async withBarrels(_texts: Texts, modules: readonly string[], _signal?: AbortSignal): Promise<readonly string[]> {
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
    return proposed(await this.ask(at, "textDocument/rename", { ...positionOf(at), newName }, signal));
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
    if (!this.capabilities?.diagnosticProvider) return [];
    const params = { textDocument: { uri: uriOf(path) } };
    const reply = await this.ask<{ items?: Diagnostic[] }>({ texts, path }, "textDocument/diagnostic", params, signal);
    const items = ("answer" in reply && reply.answer?.items) || [];
    return items
      .filter(({ severity }) => severity === 1)
      .map(({ range, message }) => ({ line: range.start.line, message: String(message) }));
  }

  close(): void {
    this.connection.close();
  }

  /** Called after each `catchUp`, and after each answer. */
  protected caughtUp?(signal?: AbortSignal): Promise<void>;
  protected answered?(): Promise<void>;

  /** Makes `texts` the files that are open, before a question about the one at `_asked`. */
  protected async show(texts: Texts, _asked?: string, _signal?: AbortSignal): Promise<void> {
    this.documents.set(texts);
  }

  /** One question at a time, since a preview or a draft may have other texts than the call that is running. */
  protected inTurn<T>(question: () => Promise<T>): Promise<T> {
    return this.questions.run(question);
  }

  private async initialize(signal?: AbortSignal): Promise<InitializeResult["capabilities"]> {
    const workspace = {
      configuration: true,
      workspaceFolders: true,
      workspaceEdit: { documentChanges: true },
      fileOperations: { willRename: true },
      didChangeWatchedFiles: { dynamicRegistration: true },
    };
    const reply = await this.connection.ask<InitializeResult>(
      "initialize",
      {
        processId: process.pid,
        initializationOptions: this.initializationOptions,
        rootUri: uriOf(this.cwd),
        workspaceFolders: [{ uri: uriOf(this.cwd), name: basename(this.cwd) }],
        capabilities: { workspace, textDocument: { rename: {} }, general: { positionEncodings: ["utf-16"] } },
      },
      signal,
    );
    this.connection.notify("initialized", {});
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
      const reply = await this.connection.ask<T>(method, params, signal);
      await this.answered?.();
      return reply;
    });
  }
}
