// The project's files during one attempt: their texts before the call, after its steps, and with the splices so far.
import { displayPath, pathAfter } from "@multiedit/files";
import { Change, clip, type Landed, type Moves, type Splice } from "@multiedit/text";
import { familyOf, type Library, type Parsers } from "./library.ts";
import { Remarks } from "./remarks.ts";
import { SourceFile } from "./source-file.ts";

/** Before the call, as its steps have left a file, or with the splices so far. */
export type When = "before" | "stepped" | "after";

const MAX_QUOTED = 60;
const MAX_MODELS = 10;

export class Project {
  readonly moves: Moves;
  readonly syntax: Parsers;
  readonly remarks: Remarks;
  /** The text that has landed, and what has gone along with it. Their spans follow every splice. */
  readonly landed: Landed[];
  /** Those of `landed` that were put further up than their steps had put them. */
  readonly lifted = new Set<Landed>();
  /** The files that were found to import moved names. */
  readonly importers: string[] = [];
  /** The first step that moved or renamed anything. */
  readonly firstStep: number;
  private readonly library: Library;
  private readonly sources: ReadonlySet<string>;
  private readonly amended = new Map<string, { readonly text: string; readonly change: Change }>();

  constructor(library: Library) {
    const { landed, renamed, renamedNames = [], pruned = [] } = library.moves;
    this.library = library;
    this.moves = library.moves;
    this.syntax = library.syntax;
    this.landed = landed.map((piece) => ({ ...piece }));
    this.sources = new Set(landed.map(({ source }) => source.path));
    this.firstStep = Math.min(...[landed, renamed, renamedNames, pruned].flatMap((list) => list.at(0)?.step ?? []));
    this.remarks = new Remarks(this.firstStep);
  }

  /** Where a file is after the call's renames. */
  newPathOf(oldPath: string): string {
    return pathAfter(oldPath, this.moves.renamed);
  }

  /** Where a file was before the call's renames. */
  oldPathOf(path: string): string {
    const backwards = this.moves.renamed.map(({ from, to }) => ({ from: to, to: from })).reverse();
    return pathAfter(path, backwards);
  }

  /** Undefined if there is no such file. Before the call, a file is found under the path that it had then. */
  async text(path: string, when: When = "after"): Promise<string | undefined> {
    const versions = await this.library.versionsOf(path);
    if (when === "before") return versions.before;
    return (when === "after" ? this.amended.get(path)?.text : undefined) ?? versions.after;
  }

  async exists(path: string, when: When = "after"): Promise<boolean> {
    return (await this.text(path, when)) !== undefined;
  }

  /** Whether steps have taken text from a file. */
  isSource(path: string): boolean {
    return this.sources.has(path);
  }

  /** Whether the call has made a file, other than by a rename. */
  async isNew(path: string): Promise<boolean> {
    const oldPath = this.oldPathOf(path);
    return this.newPathOf(oldPath) !== path || !(await this.exists(oldPath, "before"));
  }

  async parsed(path: string, when: When = "after", { importsOnly = false } = {}): Promise<SourceFile> {
    const text = await this.text(path, when);
    return text === undefined ? new SourceFile(path) : this.library.parse(path, text, importsOnly);
  }

  /** As `parsed`, but quicker: it may lack all declarations and uses. */
  skimmed(path: string, when: When = "after"): Promise<SourceFile> {
    return this.parsed(path, when, { importsOnly: true });
  }

  /** What a file was before the call, under whatever path. */
  async original(path: string, wanted: { importsOnly?: boolean } = {}): Promise<SourceFile> {
    return (await this.isNew(path)) ? new SourceFile(path) : this.parsed(this.oldPathOf(path), "before", wanted);
  }

  /** Whether a file was there before the call, and did not parse. */
  async wasBroken(path: string): Promise<boolean> {
    const original = await this.original(path);
    return original.text !== "" && (!original.isParsed || this.library.wasBroken(original));
  }

  /** The files whose style one is to keep, as they were: itself, those that text has come from, and some that import those. */
  modelsFor(path: string): Promise<SourceFile[]> {
    const paths = new Set([path, ...this.sources, ...this.importers.slice(0, MAX_MODELS)]);
    const alike = [...paths].filter((model) => familyOf(model) === familyOf(path));
    return Promise.all(alike.map((model) => this.original(model, { importsOnly: true })));
  }

  /** The files in a family of languages that hold one of `words`, or held it when the steps were done. */
  async holding(words: readonly string[], family: string): Promise<string[]> {
    const found = words.length > 0 ? await this.library.find(words, family) : [];
    const amended = Array.from(this.amended, ([path, { text }]) => ({ path, text })).filter(
      ({ path }) => familyOf(path) === family,
    );
    const holders = [...found, ...amended].filter(({ text }) => words.some((word) => text.includes(word)));
    return [...new Set(holders.map(({ path }) => path))];
  }

  /** The files in a family of languages that steps have written or moved, or that a draft holds. */
  async changedBySteps(family: string, words: readonly string[]): Promise<string[]> {
    const found = await this.library.find(words, family);
    return found.filter(({ isChanged, text }) => isChanged && text !== "").map(({ path }) => path);
  }

  /** Applies splices, in any order, to a file's present text. Those at one offset keep their order. */
  async splice(path: string, splices: readonly Splice[]): Promise<Change> {
    const text = (await this.text(path)) ?? "";
    const sorted = splices.toSorted((a, b) => a.from - b.from || a.to - b.to);
    const change = new Change(text.length, sorted);
    if (change.splices.length === 0) return change;
    const earlier = this.amended.get(path)?.change;
    this.amended.set(path, { text: change.apply(text), change: earlier?.compose(change) ?? change });
    for (const piece of this.landed) if (piece.path === path) Object.assign(piece, change.mapSpan(piece));
    return change;
  }

  /** All splices so far, by path, on the texts as the steps left them. */
  splices(): Map<string, readonly Splice[]> {
    const entries = Array.from(this.amended, ([path, { change }]) => [path, change.splices] as const);
    return new Map(entries.filter(([, splices]) => splices.length > 0));
  }

  /** A path as a result gives it. */
  nameOf(path: string): string {
    return displayPath(this.moves.cwd, path);
  }

  /** A place as a result gives it: `a.ts:12`. */
  placeOf({ path, doc }: Pick<SourceFile, "path" | "doc">, offset: number): string {
    return `${this.nameOf(path)}:${doc.lineAt(offset) + 1}`;
  }

  /** The line at an offset, quoted, with its file. */
  quote({ path, doc }: SourceFile, offset: number): string {
    return `\`${clip(doc.line(doc.lineAt(offset)).trim(), MAX_QUOTED)}\` in ${this.nameOf(path)}`;
  }
}
