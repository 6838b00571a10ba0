// What the planner needs of a language server. `@multiedit/renamer` provides it.
/** Texts by real path, which the server is to take in place of the disk's. */
export type Texts = ReadonlyMap<string, string>;

interface Position {
  readonly line: number;
  readonly character: number;
}

/** An edit as a server gives it: in zero-based lines and UTF-16 columns. */
export interface ServerEdit {
  readonly range: { readonly start: Position; readonly end: Position };
  readonly newText: string;
}

/** A server's edits by path, or its words for why it has none. */
type Proposed = { readonly edits: ReadonlyMap<string, readonly ServerEdit[]> } | { readonly declined: string };

/** A place in one of some texts. */
export interface At {
  readonly texts: Texts;
  readonly path: string;
  readonly offset: number;
}

/** What is to change: the path of a file or folder, or a top-level name in `module`, with its old and new spelling. */
type Subject = { readonly moved: string } | { readonly module: string; readonly names: readonly string[] };

/** A language server. A method rejects with code `ERR_SERVER` if it has failed. */
export interface NameServer {
  handles(path: string): boolean;
  /** Those of `texts` that the change can concern. The later questions bring only these. */
  concerned?(texts: Texts, subject: Subject, signal?: AbortSignal): Promise<Texts>;
  /** `modules`, and those that pass on all exports of one of them. */
  withBarrels?(texts: Texts, modules: readonly string[], signal?: AbortSignal): Promise<readonly string[]>;
  /** Those of `modules` that have an `export *` and export all of `names`. */
  barrelsExporting?(
    texts: Texts,
    modules: readonly string[],
    names: readonly string[],
    signal?: AbortSignal,
  ): Promise<readonly string[]>;
  rename(at: At, newName: string, signal?: AbortSignal): Promise<Proposed>;
  move(texts: Texts, from: string, to: string, signal?: AbortSignal): Promise<Proposed>;
  references(at: At, signal?: AbortSignal): Promise<readonly { readonly path: string; readonly line: number }[]>;
  errors(
    texts: Texts,
    path: string,
    signal?: AbortSignal,
  ): Promise<readonly { readonly line: number; readonly message: string }[]>;
}

/** Gives the server for a file, or words that say why there is none. */
export type ServerFor = (
  path: string,
) => Promise<NameServer | { readonly noServer: string; readonly isUntrusted?: true }>;
