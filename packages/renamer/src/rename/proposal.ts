// A server's edits, checked against the texts that it was given, and gathered into one change.
import { displayPath } from "@multiedit/files";
import {
  Doc,
  type ProjectTexts,
  type Renamed,
  type Splice,
  spliced,
  WorkspaceChange,
  wholeWords,
} from "@multiedit/text";
import type { Position, TextEdit } from "vscode-languageserver-protocol";
import type { Server } from "../lsp/server.ts";

/** Why a rename cannot be made. */
export type RenameFailure = Exclude<Renamed, { change: unknown }>;

/** Whether an edit from the text `old` to `insert` is of the kind that was asked for. */
export type Fits = (edit: { old: string; insert: string; before: string; after: string }) => boolean;

/** A server's edits that fit, in order, by path. */
export type Checked = Map<string, readonly Splice[]>;

/** The files that a server is shown, and what its edits have made of them so far. */
export class Proposal {
  /** As the server is to see them now. */
  texts: Map<string, string>;
  change = new WorkspaceChange();
  readonly project: ProjectTexts;

  constructor(project: ProjectTexts, texts: Iterable<readonly [string, string]>) {
    this.project = project;
    this.texts = new Map(texts);
  }

  /** Takes in every changed file, and every one with a word at a place that `counts`: servers pass over unopened files. */
  async gather(
    server: Server,
    words: readonly string[],
    counts = (_text: string, _from: number, _to: number) => true,
  ): Promise<void> {
    const found = await this.project.find(words, (path) => server.handles(path));
    for (const { path, text, isChanged } of found) {
      const holds = (word: string) => wholeWords(text, word).some((at) => counts(text, at, at + word.length));
      if (isChanged || words.some(holds)) this.texts.set(path, text);
    }
  }

  /** The splices for a server's edits to the texts as they are now, or a refusal of them all. */
  async check(edits: ReadonlyMap<string, readonly TextEdit[]>, fits: Fits): Promise<Checked | RenameFailure> {
    const checked: Checked = new Map();
    for (const [given, fileEdits] of edits) {
      if (fileEdits.length === 0) continue;
      const file = this.texts.get(given) ? { path: given, text: "" } : await this.project.read(given);
      const name = displayPath(this.project.cwd, given);
      if (!file)
        return {
          reason: "server-declined",
          detail: `it would change ${name}, which is not one of the project's files`,
        };
      if (!this.texts.has(file.path)) this.texts.set(file.path, file.text);
      const splices = splicesOf(this.texts.get(file.path) as string, fileEdits, fits);
      if (!splices) return { reason: "server-wrong", path: file.path };
      checked.set(file.path, splices);
    }
    return checked;
  }

  take(checked: Checked): void {
    const files = Array.from(checked, ([path, splices]) =>
      spliced(path, new Doc(this.texts.get(path) as string), splices),
    );
    this.change = this.change.compose(new WorkspaceChange(files));
    for (const { path, after } of files) this.texts.set(path, (after as Doc).text);
  }
}

/** The splices for a file's edits, unless one is off its line, overlaps another or does not fit. */
function splicesOf(text: string, edits: readonly TextEdit[], fits: Fits): Splice[] | undefined {
  const doc = new Doc(text);
  const offsetOf = ({ line, character }: Position) =>
    line >= 0 && line <= doc.lineCount && character >= 0 && character <= doc.line(line).length
      ? doc.startOf(line) + character
      : Number.NaN;
  const all = edits.map(({ range, newText: insert }) => ({
    from: offsetOf(range.start),
    to: offsetOf(range.end),
    insert,
  }));
  // A file that is in two projects gets its edits twice.
  const splices = [...new Map(all.map((splice) => [JSON.stringify(splice), splice])).values()];
  splices.sort((a, b) => a.from - b.from);
  const isSound = ({ from, to, insert }: Splice, n: number) =>
    from <= to &&
    from >= (splices[n - 1]?.to ?? 0) &&
    typeof insert === "string" &&
    fits({ old: text.slice(from, to), insert, before: text[from - 1] ?? "", after: text[to] ?? "" });
  return splices.every(isSound) ? splices : undefined;
}
