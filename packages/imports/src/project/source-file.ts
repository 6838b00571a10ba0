// One parsed text, with quick answers about its names.
import type { Binding, Bindings, Import, Statement, Use } from "@multiedit/syntax";
import { Doc, firstIndex, type Span, wholeWords } from "@multiedit/text";

const NO_BINDINGS: Bindings = {
  imports: [],
  declared: [],
  uses: [],
  statements: [],
  moduleStrings: [],
  prelude: 0,
  bodyStart: 0,
};

/** Whether `inner` starts within `outer`. */
export const startsIn = (inner: Pick<Span, "from">, outer: Span): boolean =>
  outer.from <= inner.from && inner.from < outer.to;

/** Whether a use gives its variable another value, or takes it away. */
export const rebinds = ({ role }: Use): boolean => role === "assigns" || role === "unbinds";

/** The name of a use, and those of its members. */
export const partsOf = (use: Use): string[] => [use.name, ...use.members.map(({ name }) => name)];

/** Of the imports that bind one name, as `import a.b` and `import a.c` do, those that a use needs. */
export function importsNeededBy(use: Use, imports: readonly Import[]): readonly Import[] {
  if (imports.length < 2) return imports;
  const dotted = `${partsOf(use).join(".")}.`;
  const leading = imports.filter(({ module }) => dotted.startsWith(`${module}.`));
  const longest = Math.max(...leading.map(({ module }) => module.length));
  return leading.length > 0 ? leading.filter(({ module }) => module.length === longest) : imports;
}

function startingIn<T extends Span>(sorted: readonly T[], { from, to }: Span): T[] {
  const indexAt = (offset: number) => firstIndex(sorted.length, (index) => sorted[index].from >= offset);
  return sorted.slice(indexAt(from), indexAt(to));
}

const inOrder = <T extends Span>(items: readonly T[]) => items.toSorted((a, b) => a.from - b.from);

/** Something in a file. */
export type In<T> = T & { readonly file: SourceFile };

/** A file that is not there, or does not parse, has no bindings. */
export class SourceFile {
  readonly path: string;
  readonly doc: Doc;
  readonly bindings: Bindings;
  readonly isParsed: boolean;
  private readonly uses: readonly Use[];
  private readonly declared: readonly Binding[];
  private readonly usesByName: ReadonlyMap<string, Use[]>;
  private readonly declaredByName: ReadonlyMap<string, Binding[]>;
  private readonly importsByName: ReadonlyMap<string, Import[]>;

  constructor(path: string, text = "", bindings?: Bindings) {
    this.path = path;
    this.doc = new Doc(text);
    this.bindings = bindings ?? NO_BINDINGS;
    this.isParsed = bindings !== undefined;
    this.uses = inOrder(this.bindings.uses);
    this.declared = inOrder(this.bindings.declared);
    this.usesByName = Map.groupBy(this.uses, ({ name }) => name);
    this.declaredByName = Map.groupBy(this.declared, ({ name }) => name);
    this.importsByName = Map.groupBy(this.imports, ({ local }) => local);
  }

  get text(): string {
    return this.doc.text;
  }

  get imports(): readonly Import[] {
    return this.bindings.imports;
  }

  get statements(): readonly Statement[] {
    return this.bindings.statements;
  }

  /** The imports that bind a name for the whole file. */
  importsOf(name: string): Import[] {
    const all = this.importsByName.get(name) ?? [];
    return all.filter(
      ({ statement }) => statement.kind === "import" && statement.runs !== "function" && statement.runs !== "script",
    );
  }

  /** The imports that bind a name only when the file is run as a script. */
  scriptImportsOf(name: string): Import[] {
    return (this.importsByName.get(name) ?? []).filter(({ statement }) => statement.runs === "script");
  }

  /** The imports among which one competes for its uses, itself included. */
  rivalsOf(item: Import): readonly Import[] {
    const rivals = this.importsOf(item.local);
    return rivals.includes(item) ? rivals : [item];
  }

  /** The imports and listings by which other files can get a name from this one. */
  passingOn(name: string): Import[] {
    return (this.importsByName.get(name) ?? []).filter(({ isPassedOn }) => isPassedOn);
  }

  declarationsOf(name: string): readonly Binding[] {
    return this.declaredByName.get(name) ?? [];
  }

  /** The declaration whose own statement exports it under a name. */
  exportedAs(name: string): Binding | undefined {
    const candidates = name === "default" ? this.declared : this.declarationsOf(name);
    return candidates.find(({ exported }) => exported === name);
  }

  /** Whether it imports or declares a name. */
  binds(name: string): boolean {
    return this.importsOf(name).length > 0 || this.declarationsOf(name).length > 0;
  }

  /** Whether a name stands anywhere in the file, in any scope, other than as a member or in a specifier. */
  mentions(name: string): boolean {
    const isInSpecifier = (at: number) => this.imports.some(({ specifier }) => startsIn({ from: at }, specifier));
    const isBare = (at: number) => this.text[at - 1] !== "." || this.text[at - 2] === ".";
    return this.binds(name) || wholeWords(this.text, name).some((at) => isBare(at) && !isInSpecifier(at));
  }

  usesOf(name: string): readonly Use[] {
    return this.usesByName.get(name) ?? [];
  }

  /** The uses of what an import binds. */
  usesOfImport(item: Import): readonly Use[] {
    if (item.uses) return item.uses;
    if (item.statement.kind === "export") return [];
    // The block for running the file as a script may import the name for itself.
    const isImportedAgain = item.statement.runs !== "script" && this.scriptImportsOf(item.local).length > 0;
    return this.usesOf(item.local).filter((use) => !(isImportedAgain && this.statementAt(use.from)?.isMainBlock));
  }

  /** Whether any use needs an import. */
  needs(item: Import): boolean {
    const rivals = this.rivalsOf(item);
    return this.usesOfImport(item).some((use) => importsNeededBy(use, rivals).includes(item));
  }

  usesIn(span: Span): Use[] {
    return startingIn(this.uses, span);
  }

  declaredIn(span: Span): Binding[] {
    return startingIn(this.declared, span);
  }

  importsIn(span: Span): Import[] {
    return startingIn(this.imports, span);
  }

  statementsIn(span: Span): Statement[] {
    return startingIn(this.statements, span);
  }

  /** The top-level statement around an offset. */
  statementAt(offset: number): Statement | undefined {
    const { statements } = this;
    const statement = statements.at(firstIndex(statements.length, (index) => statements[index].to > offset));
    return statement && statement.from <= offset ? statement : undefined;
  }

  slice({ from, to }: Span): string {
    return this.text.slice(from, to);
  }
}
