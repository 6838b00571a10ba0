// A server's edits, checked against the texts that it was given, and gathered before any is applied.
import { candidatesFor, displayPath, isInside } from "@multiedit/files";
import { Change, Doc, type Splice, wholeWords } from "@multiedit/text";
import { isFailure, type StepFailure } from "../failures.ts";
import type { OpenFiles } from "../open-files.ts";
import type { Selection } from "../selection.ts";
import type { WorkingFile } from "../working-file.ts";
import type { NameServer, ServerEdit, Texts } from "./port.ts";

/** Whether an edit from the text `old` to `insert` is of the kind that was asked for. */
export type Fits = (edit: { old: string; insert: string; before: string; after: string }) => boolean;

/** A server's edits that fit, in order, by path. */
export type Checked = Map<string, readonly Splice[]>;

/** The files that a server is shown, and what its edits have made of them so far. */
export class ServerProposal {
  /** As the server is to see them now. A file that is gone is empty. */
  readonly texts = new Map<string, string>();
  private readonly open: OpenFiles;
  private readonly files = new Map<string, WorkingFile>();
  private readonly changes = new Map<WorkingFile, Change>();

  constructor(open: OpenFiles) {
    this.open = open;
  }

  /**
   * Takes in every changed file, and every file that holds one of `words` at a place that `counts`, since servers pass
   * over unopened ones.
   */
  async show(
    server: NameServer,
    words: readonly string[],
    counts = (_text: string, _from: number, _to: number) => true,
  ): Promise<StepFailure | undefined> {
    const { disk, cwd, opened } = this.open;
    const held = new Set(disk.held?.());
    for (const path of new Set([...(await candidatesFor(disk, cwd, words)), ...held])) {
      const info = server.handles(path) ? await disk.stat(path) : undefined;
      if (info?.kind !== "file" && !(held.has(path) && !info && server.handles(path))) continue;
      const file = await this.open.load(path, info);
      if (isFailure(file)) return { ...file, path: displayPath(cwd, path) };
      const { text } = file.content;
      const holds = (word: string) => wholeWords(text, word).some((at) => counts(text, at, at + word.length));
      if (held.has(path) || words.some(holds)) this.add(file);
    }
    for (const file of opened) if (file.lastStep > 0 && server.handles(file.path)) this.add(file);
    return undefined;
  }

  add(file: WorkingFile): void {
    if (file.opaque || this.files.has(file.path)) return;
    this.files.set(file.path, file);
    this.texts.set(file.path, file.exists ? file.content.text : "");
  }

  /** Leaves out the files that are not among `texts`. */
  keepOnly(texts: Texts): void {
    for (const path of this.texts.keys()) {
      if (texts.has(path)) continue;
      this.texts.delete(path);
      this.files.delete(path);
    }
  }

  /** The splices for a server's edits to the texts as they are now, or a refusal of them all. */
  async check(edits: ReadonlyMap<string, readonly ServerEdit[]>, fits: Fits): Promise<Checked | StepFailure> {
    const checked: Checked = new Map();
    for (const [given, own] of edits) {
      const file = own.length > 0 ? await this.fileAt(given) : undefined;
      if (!file) continue;
      if (isFailure(file)) return file;
      const text = this.texts.get(file.path) as string;
      const splices = splicesOf(text, own, fits);
      if (!splices) return this.wrongIn(file.path);
      checked.set(file.path, splices);
    }
    return checked;
  }

  take(checked: Checked): void {
    for (const [path, splices] of checked) this.splice(path, splices);
  }

  /** The failure for a server whose edits to the file at `path` cannot be right. */
  wrongIn(path: string): StepFailure {
    return { reason: "server-wrong", path: (this.files.get(path) as WorkingFile).name };
  }

  splice(path: string, splices: readonly Splice[]): void {
    const [file, text] = [this.files.get(path) as WorkingFile, this.texts.get(path) as string];
    const change = new Change(text.length, splices);
    this.changes.set(file, this.changes.get(file)?.compose(change) ?? change);
    this.texts.set(path, change.apply(text));
  }

  /** Where an offset in a file's text before any edit now is. */
  follow(file: WorkingFile, offset: number): number {
    return this.changes.get(file)?.map(offset, "left") ?? offset;
  }

  get selections(): Selection[] {
    return Array.from(this.changes, ([file, { splices }]) => ({ file, matches: splices, splices }));
  }

  private async fileAt(given: string): Promise<WorkingFile | StepFailure> {
    const known = this.files.get(given);
    if (known?.exists) return known;
    const { cwd } = this.open;
    const isVisible = isInside(cwd, given) && (await this.open.list(cwd)).includes(given);
    const named = isVisible ? await this.open.open(given) : undefined;
    if (!named || isFailure(named) || !named.file.exists || named.file.opaque || !isInside(cwd, named.path))
      return {
        reason: "server-declined",
        detail: `it would change ${displayPath(cwd, given)}, which is not one of the project's files`,
      };
    this.add(named.file);
    return named.file;
  }
}

/** The splices for a file's edits, unless one is off its line, overlaps another or does not fit. */
function splicesOf(text: string, edits: readonly ServerEdit[], fits: Fits): Splice[] | undefined {
  const doc = new Doc(text);
  const offsetOf = ({ line, character }: ServerEdit["range"]["start"]) =>
    line >= 0 && line <= doc.lineCount && character >= 0 && character <= doc.line(line).length
      ? doc.startOf(line) + character
      : Number.NaN;
  const all = edits.map(({ range, newText }) => ({
    from: offsetOf(range.start),
    to: offsetOf(range.end),
    insert: newText,
  }));
  // A file that is in two projects gets its edits twice.
  const splices = [...new Map(all.map((splice) => [JSON.stringify(splice), splice])).values()].sort(
    (a, b) => a.from - b.from,
  );
  const isSound = ({ from, to, insert }: Splice, n: number) =>
    from <= to &&
    from >= (splices[n - 1]?.to ?? 0) &&
    typeof insert === "string" &&
    fits({ old: text.slice(from, to), insert, before: text[from - 1] ?? "", after: text[to] ?? "" });
  return splices.every(isSound) ? splices : undefined;
}
