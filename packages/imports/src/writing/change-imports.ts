// Changes the imports of a file, in a language that has a statement for each imported module. It parses the file twice
// however many names change: once to add, and once to remove.
import type { Import } from "@multiedit/syntax";
import { Change, type Splice } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { ImportChanges, Wanted } from "../language.ts";
import type { Project } from "../project/project.ts";
import type { SourceFile } from "../project/source-file.ts";
import { type Joiner, joinings } from "./joining.ts";
import { commentAfter, insertionBelow, standsAlone, startOfComment } from "./lines.ts";
import { arranged, atFunctionStart, besideStatement, leadingImports, type NewStatement, opening } from "./placing.ts";
import { removalsOfImports } from "./removing.ts";
import { byStatement, compareKeys, type Style } from "./style.ts";

/** The part of a file in which an import belongs. The others are offsets: of a statement, or of a function's body. */
type Section = "leading" | "exports" | "guard" | `beside ${number}` | `function ${number}` | `below ${number}`;

/** One call of `changeImports`. */
class Writer {
  readonly splices: Splice[] = [];
  readonly removed: Import[] = [];
  private readonly project: Project;
  private readonly file: SourceFile;
  private readonly style: Style;
  private readonly leaving: ReadonlySet<number>;
  private readonly statements: Import[][];
  private readonly joiners = new Map<Import[], Joiner[]>();
  private readonly fresh: Wanted[] = [];
  private readonly copied: NewStatement[] = [];
  private readonly seen = new Set<string>();

  /** `leaving` has the offsets of the imports that are being removed or replaced. */
  constructor(project: Project, file: SourceFile, style: Style, leaving: ReadonlySet<number>) {
    this.leaving = leaving;
    this.project = project;
    this.file = file;
    this.style = style;
    this.statements = byStatement(file.imports);
  }

  /** Adds a name, to a statement that the file has if one fits. */
  add(wanted: Wanted): void {
    const key = JSON.stringify([this.sectionOf(wanted), wanted.module, wanted.imported, wanted.local]);
    const isThere = (item: Import) =>
      item.local === wanted.local && item.imported === wanted.imported && !this.leaving.has(item.from);
    if (this.seen.has(key) || this.hostsFor(wanted).some((items) => items.some(isThere))) return;
    this.seen.add(key);
    const joining = this.joiningOf(wanted);
    if (!joining) {
      this.fresh.push(wanted);
      return;
    }
    const joiners = this.joiners.get(joining.items) ?? [];
    joiners.push({ name: wanted.imported, text: joining.text });
    this.joiners.set(joining.items, joiners);
  }

  /** Replaces names of one statement. If only its module changes, it keeps its layout and its comments. */
  replace(replaced: NonNullable<ImportChanges["replaced"]>): void {
    const { doc } = this.file;
    const [{ item: first, by }] = replaced;
    const { statement } = first;
    const wanted = replaced.map((entry) => ({ ...entry.by, beside: statement, comment: this.commentOf(entry.item) }));
    const changesOnlyModule = replaced.every(
      (entry) =>
        entry.by.module === by.module &&
        entry.by.imported === entry.item.imported &&
        entry.by.local === entry.item.local,
    );
    const isWhole = this.file.importsIn(statement).length === replaced.length && by.module !== first.module;
    const hasOwnSpecifier = first.specifier.from !== first.from;
    if (!changesOnlyModule || !isWhole || !hasOwnSpecifier || wanted.some((name) => this.joiningOf(name))) {
      this.removed.push(...replaced.map(({ item }) => item));
      for (const name of wanted) this.add(name);
      return;
    }

    const respelling = { ...first.specifier, insert: by.module };
    const lines = doc.linesAt(statement);
    const hasCommentAbove = ![0, lines.from].includes(startOfComment(doc, lines.from));
    const isSortable = ["leading", "guard"].includes(this.sectionOf(wanted[0])) && standsAlone(doc, statement);
    if (!isSortable || hasCommentAbove) {
      this.splices.push(respelling);
      return;
    }
    const end = doc.startOf(lines.to - 1) + doc.line(lines.to - 1).length;
    const change = new Change(doc.text.length, [respelling]);
    const text = change.slice(statement.from, end + change.newLength - change.length, (from, to) =>
      doc.text.slice(from, to),
    );
    this.copied.push({ text, wanted: wanted[0] });
    this.removed.push(...replaced.map(({ item }) => item));
  }

  /** Works out the splices for all that was added. */
  async place(): Promise<void> {
    const { doc } = this.file;
    const guardNeeds = this.style.guard?.needs;
    const opensGuard =
      this.fresh.some((wanted) => this.sectionOf(wanted) === "guard") && this.peersIn("guard").length === 0;
    if (opensGuard && guardNeeds) this.add(guardNeeds);
    for (const [items, joiners] of this.joiners) this.splices.push(...joinings(doc, this.style, items, joiners));

    const bySection = Map.groupBy([...this.newStatements(), ...this.copied], ({ wanted }) => this.sectionOf(wanted));
    const blocks: string[] = [];
    for (const section of ["leading", "guard", "exports"] as const) {
      const statements = bySection.get(section) ?? [];
      bySection.delete(section);
      const style = section === "exports" ? { ...this.style, separatesGroups: false } : this.style;
      const { splices, rows } = await arranged(this.project, this.file, style, this.peersIn(section), statements);
      this.splices.push(...splices);
      if (rows) blocks.push(section === "guard" ? this.guardAround(rows) : rows);
    }
    const lastLeading = leadingImports(this.file).at(-1);
    if (blocks.length > 0 && lastLeading)
      this.splices.push(insertionBelow(doc, lastLeading.statement.to, `\n${blocks.join("\n\n")}`));
    else if (blocks.length > 0) this.splices.push(opening(this.project, this.file, blocks.join("\n\n")));
    for (const statements of bySection.values()) this.splices.push(this.placedApart(statements));
  }

  private guardAround(rows: string): string {
    return `${this.style.guard?.line}\n${rows.replace(/^(?=.)/gm, languageOf(this.file.path).indent)}`;
  }

  /** The splice for statements that do not go with the file's others. */
  private placedApart(statements: readonly NewStatement[]): Splice {
    const { doc } = this.file;
    const texts = statements.map(({ text }) => text);
    const { place, beside } = statements[0].wanted;
    if (place && "functionStart" in place) return atFunctionStart(this.file, place.functionStart, texts);
    if (!place) return besideStatement(doc, beside as Import["statement"], texts);
    const followsImport = this.file.imports.some(({ statement }) => statement.to === place.below);
    return insertionBelow(
      doc,
      place.below,
      (followsImport ? "" : "\n".repeat(languageOf(this.file.path).gap)) + texts.join("\n"),
    );
  }

  private newStatements(): NewStatement[] {
    const { style } = this;
    const groups = Map.groupBy(this.fresh, (wanted) => {
      const key = style.sharingKey(wanted);
      return key === undefined ? wanted : JSON.stringify([this.sectionOf(wanted), wanted.module, wanted.comment, key]);
    });
    const [keyOf] = style.nameOrders;
    return Array.from(groups.values(), (names) => {
      names.sort((a, b) => compareKeys(keyOf(a.imported), keyOf(b.imported)));
      return { text: style.statementOf(names), wanted: names[0] };
    });
  }

  private sectionOf(wanted: Wanted): Section {
    const { place, beside } = wanted;
    if (place) return "below" in place ? `below ${place.below}` : `function ${place.functionStart}`;
    const ofBeside = beside && this.sectionOfStatement(beside);
    if (ofBeside) return ofBeside === "exports" ? `beside ${beside.from}` : ofBeside;
    if (this.style.isExport(wanted)) return "exports";
    return wanted.isType && this.style.guard ? "guard" : "leading";
  }

  private sectionOfStatement({ from, kind, guard }: Import["statement"]): Section {
    if (kind === "export") return "exports";
    if (guard) return "guard";
    return from < this.file.bindings.bodyStart ? "leading" : `beside ${from}`;
  }

  /** The first name of each statement in a section. Of several blocks for types, the first serves. */
  private peersIn(section: Section): Import[] {
    const firsts = this.statements.map(([first]) => first);
    const peers = firsts.filter(
      ({ statement, module }) => module !== "" && this.sectionOfStatement(statement) === section,
    );
    return peers.filter(({ statement }) => statement.guard?.from === peers[0].statement.guard?.from);
  }

  /** The statements that import the same module, and run wherever `wanted` has to. */
  private hostsFor(wanted: Wanted): Import[][] {
    const section = this.sectionOf(wanted);
    const isExport = this.style.isExport(wanted);
    return this.statements.filter(([{ module, statement }]) => {
      if (module !== wanted.module || (statement.kind === "export") !== isExport) return false;
      if (section.startsWith("function")) return section === `function ${statement.from}`;
      const sectionOfHost = this.sectionOfStatement(statement);
      return isExport || sectionOfHost === section || (this.file.bindings.importsRunFirst === true && !wanted.place);
    });
  }

  private joiningOf(wanted: Wanted): { items: Import[]; text: string } | undefined {
    if (wanted.comment) return undefined;
    for (const items of this.hostsFor(wanted)) {
      const text = this.style.itemIn(items, wanted);
      if (text) return { items, text };
    }
    return undefined;
  }

  /** The comment that holds for an imported name, such as a linter's waiver. */
  private commentOf({ to, statement }: Import): string | undefined {
    const { doc } = this.file;
    const afterBracket = statement.brackets && commentAfter(doc, statement.brackets.from + 1);
    return commentAfter(doc, to) ?? afterBracket ?? commentAfter(doc, statement.to);
  }
}

/** See `Language`. `styleOf` is asked only if something is to be written. */
export async function changeImports(
  project: Project,
  path: string,
  styleOf: () => Promise<Style>,
  changes: ImportChanges,
): Promise<void> {
  const { added = [], removed = [], replaced = [] } = changes;
  if (added.length + removed.length + replaced.length === 0) return;
  const skimmed = await project.skimmed(path);
  // The gap below a file's first imports depends on what is declared there.
  const file = added.length > 0 && leadingImports(skimmed).length === 0 ? await project.parsed(path) : skimmed;
  const leaving = new Set([...removed, ...replaced.map(({ item }) => item)].map(({ from }) => from));
  const writer = new Writer(project, file.isParsed ? file : skimmed, await styleOf(), leaving);
  for (const ofStatement of Map.groupBy(replaced, ({ item }) => item.statement.from).values())
    writer.replace(ofStatement);
  for (const wanted of added) writer.add(wanted);
  await writer.place();

  const change = await project.splice(path, writer.splices);
  const offsets = new Set([...removed, ...writer.removed].map(({ from }) => change.map(from, "right") as number));
  if (offsets.size > 0) await project.splice(path, removalsOfImports(await project.skimmed(path), offsets));
}
