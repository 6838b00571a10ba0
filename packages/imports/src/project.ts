// The project's files while imports are being mended: each text, its parse, and the splices made in it so far.
import { displayPath, pathAfter } from "@multiedit/files";
import type { Bindings, Syntax } from "@multiedit/syntax";
import { type Amendment, Change, few, isNotebookPath, type Landed, type Moves, type Splice } from "@multiedit/text";
import { extensionOf, languageOf } from "@multiedit/text/languages";

export const isComponent = (path: string): boolean => languageOf(path).name === "component";

/** The family of the language in which a file imports. */
export const familyOf = (path: string): string =>
  isComponent(path) ? "typescript" : isNotebookPath(path) ? "python" : languageOf(path).family;

/** The endings of templates, settings and scripts that may import code or name it. A script may have none. */
const MAY_REFER = /^(astro|mdx|html?|marko|py[xw]|toml|ya?ml|ini|cfg|sh|)$/;

/** What is asked of the parsers. */
export type Parsers = Pick<Syntax, "bindings" | "names" | "outline">;

/** Before the call, as its steps have left a file, or with the mending so far. */
export type When = "before" | "stepped" | "after";

/** A top-level declaration that has moved to another file. */
export interface Relocation {
  readonly name: string;
  /** The name by which other files know it. */
  exported?: string;
  readonly from: string;
  readonly to: string;
  readonly step: number;
  readonly isType: boolean;
  /** Whether its old file passes it on, so that importers may stay as they are. */
  isKept: boolean;
}

/** A move that cannot keep the meaning of its names. The message says what would mend it. */
export class Refusal extends Error {}

/** The refusal of a circle of imports, which an import inside a function may avoid. */
export class Circle extends Refusal {}

/** How a circle is avoided: a file imports inside the functions that use the name, or the old one as late as it can. */
export type Deferring = "neither" | "new file" | "old file" | "both" | "old file, further down";

interface File {
  before?: string;
  readonly stepped?: string;
  after?: string;
  change: Change;
  readonly parsed: Map<string, Promise<Bindings | undefined>>;
}

/** What stands for a file that is not there, or does not parse. */
export const NO_BINDINGS: Bindings = {
  imports: [],
  declared: [],
  uses: [],
  moduleStrings: [],
  loadsByValue: false,
  prelude: 0,
  bodyStart: 0,
};

export class Project {
  readonly moves: Moves;
  readonly syntax: Parsers;
  readonly deferring: Deferring;
  /** Their spans follow every splice. */
  readonly landed: Landed[];
  /** The files in no language of imports that searches have come across, and that may refer to code. */
  readonly unread = new Set<string>();
  /** The names that files have been made to import inside their functions, each from its `home`. */
  readonly lateImports: { readonly path: string; readonly name: string; readonly home: string }[] = [];
  /** The step that a refusal or a remark is due to. */
  step = 0;
  private followsRenames = false;
  private readonly files = new Map<string, Promise<File>>();
  private readonly searches = new Map<string, Promise<string[]>>();
  private readonly remarks = new Map<string, { step: number; isLeft: boolean; items: Set<string> }>();

  constructor(moves: Moves, syntax: Parsers, deferring: Deferring) {
    this.deferring = deferring;
    this.moves = moves;
    this.syntax = syntax;
    this.landed = moves.landed.map((landed) => ({ ...landed }));
  }

  /** Where a file is after the call's renames, or with `"before"`, where it was. */
  pathAt(path: string, when: When): string {
    const renames =
      when === "before"
        ? this.moves.renamed.map(({ from, to }) => ({ from: to, to: from })).reverse()
        : this.moves.renamed;
    return pathAfter(path, renames);
  }

  /** From now on, what a renamed file was before the call is found under its new path too. */
  followRenames(): void {
    this.followsRenames = true;
    for (const [path, file] of this.files) this.files.set(path, this.withPast(path, file));
  }

  /** A path as a result gives it. */
  nameOf(path: string): string {
    return displayPath(this.moves.cwd, path);
  }

  async text(path: string, when: When = "after"): Promise<string | undefined> {
    return (await this.file(path))[when];
  }

  /** The file whose style this one keeps: itself, or for a new one, the file that its text came from. */
  async modelOf(path: string): Promise<string> {
    const isNew = (await this.text(path, "before")) === undefined;
    return (isNew && this.landed.find((own) => own.path === path)?.source.path) || path;
  }

  async bindings(path: string, when: When = "after", { importsOnly = false } = {}): Promise<Bindings> {
    const file = await this.file(path);
    const text = file[when];
    if (text === undefined) return NO_BINDINGS;
    const key = text === file.before ? "before" : text === file.stepped ? "stepped" : "after";
    const own = importsOnly && !file.parsed.has(key) ? `${key} imports` : key;
    if (!file.parsed.has(own)) file.parsed.set(own, this.syntax.bindings(path, text, { importsOnly }));
    const bindings = await file.parsed.get(own);
    if (!bindings && /^(typescript|python|go)$/.test(familyOf(path)))
      this.remark("imports may have to follow in what could not be parsed:", this.nameOf(path), { isLeft: true });
    return bindings ?? NO_BINDINGS;
  }

  /** As `bindings`, without what takes an analysis of scopes. */
  imports(path: string, when: When = "after"): Promise<Bindings> {
    return this.bindings(path, when, { importsOnly: true });
  }

  /** The files in a family of languages that may hold one of `words`, and those that the call has changed. */
  find(words: readonly string[], family: string): ReturnType<Moves["find"]> {
    return this.moves.find(words, (path) => {
      if (MAY_REFER.test(extensionOf(path))) this.unread.add(path);
      return familyOf(path) === family;
    });
  }

  /** The files in a family of languages that hold one of `words`. */
  holding(words: readonly string[], family: string): Promise<string[]> {
    const key = JSON.stringify([words, family]);
    const find = async () => {
      const texts = words.length > 0 ? await this.find(words, family) : [];
      return texts.filter(({ text }) => words.some((word) => text.includes(word))).map(({ path }) => path);
    };
    if (!this.searches.has(key)) this.searches.set(key, find());
    return this.searches.get(key) as Promise<string[]>;
  }

  /** The files that any search so far has found. */
  async found(): Promise<string[]> {
    return [...new Set((await Promise.all(this.searches.values())).flat())];
  }

  /** Applies splices, in any order, to a file's present text. */
  async splice(path: string, splices: readonly Splice[]): Promise<void> {
    const file = await this.file(path);
    const change = new Change(
      file.change.newLength,
      splices.toSorted((a, b) => a.from - b.from || a.to - b.to),
    );
    if (change.splices.length === 0) return;
    [file.after, file.change] = [change.apply(file.after ?? ""), file.change.compose(change)];
    for (const key of ["after", "after imports"]) file.parsed.delete(key);
    for (const landed of this.landed) if (landed.path === path) Object.assign(landed, change.mapSpan(landed));
  }

  /** All splices so far, by path. */
  async splices(): Promise<Map<string, readonly Splice[]>> {
    const all = await Promise.all(
      Array.from(this.files, async ([path, file]) => [path, (await file).change.splices] as const),
    );
    return new Map(all.filter(([, { length }]) => length > 0));
  }

  /** Notes an item for the line of the result that starts with `lead`. With `isLeft`, the model has to finish it. */
  remark(lead: string, item: string, { isLeft = false } = {}): void {
    const remark = this.remarks.get(lead) ?? { step: this.step, isLeft, items: new Set<string>() };
    this.remarks.set(lead, remark);
    remark.items.add(item);
  }

  amendments(): Amendment[] {
    return Array.from(this.remarks, ([lead, { items, ...rest }]) => ({
      ...rest,
      text: `${lead} ${few([...items], 8)}`,
    }));
  }

  private file(path: string): Promise<File> {
    const load = async () => {
      const versions = await this.moves.versionsOf(path);
      return {
        ...versions,
        stepped: versions.after,
        change: new Change(versions.after?.length ?? 0),
        parsed: new Map(),
      };
    };
    if (!this.files.has(path)) this.files.set(path, this.followsRenames ? this.withPast(path, load()) : load());
    return this.files.get(path) as Promise<File>;
  }

  private async withPast(path: string, loading: Promise<File>): Promise<File> {
    const [file, old] = [await loading, this.pathAt(path, "before")];
    const isInFreedPlace = this.pathAt(path, "after") !== path && file.stepped !== undefined;
    if (old === path && !isInFreedPlace) return file;
    file.before = old === path ? undefined : (await this.moves.versionsOf(old)).before;
    file.parsed.clear();
    return file;
  }
}
