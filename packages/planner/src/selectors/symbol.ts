// The `symbol` selector: a declaration by name, with its comment and decorators.
import { indentOf, isBlank, mergeSpans, type Span, type Splice } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { isFailure, type StepFailure } from "../failures.ts";
import { gapBeside, withGap } from "../gaps.ts";
import { followSymbols } from "../kept-symbols.ts";
import { fitted, linesOf, shifted, terminated } from "../landing.ts";
import type { Query, Range, Remark, Selection, Use } from "../selection.ts";
import { doubtSymbol, findSymbols, type Located, mayDeclare, miss, tie } from "../symbols.ts";
import type { WorkingFile } from "../working-file.ts";

const DECORATOR = /^\s*(@(?!interface\b)|#\[|\[[A-Z])/;

type Fields = { symbol: string };

/** The lines of the one symbol with that name. */
export async function locate(
  file: WorkingFile,
  { symbol: name }: Fields,
  { rules, isGlob }: Use,
): Promise<Range | StepFailure | undefined> {
  if (isGlob && !mayDeclare(file, name)) return undefined;
  const found = await findSymbols(file, name, rules);
  if (isFailure(found)) return found;
  if (found.length === 0) return isGlob ? undefined : miss([file], name, rules);
  if (found.length > 1) return tie(found);
  const [{ from, to }] = found;
  return doubtSymbol(found[0]) ?? { from, to, ends: [], leaving: leaving(file, found)[0] };
}

/** Deletes or replaces each symbol with that name, or adds text beside it. */
export async function select(query: Query, { symbol: name }: Fields): Promise<Selection[] | StepFailure> {
  const { files, isGlob, rules, count } = query;
  const searched = isGlob ? files.filter((file) => mayDeclare(file, name)) : files;
  const groups: Located[][] = [];
  for (const [n, found] of (await Promise.all(searched.map((file) => findSymbols(file, name, rules)))).entries()) {
    if (!isFailure(found)) groups.push(found);
    else if (isGlob && found.reason === "no-symbols") query.skip({ name: searched[n].name, why: "no-symbols" });
    else return found;
  }
  const all = groups.flat();
  if (all.length === 0) return count === "any" ? [] : miss(files, name, rules);
  if (typeof count === "number" && all.length > count) return tie(all);
  const selections: Selection[] = [];
  for (const found of groups.filter(({ length }) => length > 0)) {
    const selection = selectionOf(query, found);
    if (isFailure(selection)) return selection;
    selections.push(selection);
  }
  return selections;
}

function selectionOf(query: Query, found: readonly Located[]): Selection | StepFailure {
  const { action, rules, indent } = query;
  const [{ file }] = found;
  // One that lies in another of its name goes with that.
  const outer = found.filter(
    (inner) =>
      !found.some(
        (other) => other.symbol.depth < inner.symbol.depth && other.from <= inner.from && inner.to <= other.to,
      ),
  );
  const given = linesOf(query.text.replace(/^([ \t]*\n)+/, "").trimEnd());
  const isRemoval = action === "delete" || (action === "replace" && given.length === 0);
  const splices: Splice[] = isRemoval ? leaving(file, outer).map((span) => ({ ...span, insert: "" })) : [];
  const remarks = new Set<Remark>();
  for (const target of outer) {
    let replaced: Span | undefined = action === "replace" ? target : undefined;
    if (given.length > 0) {
      const atSymbol = terminated(fitted(file, given, indentOf(file.content.doc.line(target.symbol.codeLine))));
      const text = indent ? shifted(file, atSymbol, indent) : atSymbol;
      if (isFailure(text)) return text;
      const own =
        action === "replace"
          ? replacing(target, linesOf(text), remarks)
          : [beside(target, linesOf(text), action === "before" ? "before" : "after")];
      splices.push(...own);
      replaced &&= own[own.length - 1];
    }
    const doubt = doubtSymbol(target, rules.allowUnseen ? undefined : replaced);
    if (doubt) return doubt;
  }
  const matches = found.map(({ from, to }) => ({ from, to }));
  return {
    file,
    matches,
    splices,
    remarks: [...remarks],
    adjoin: action === "after" ? "left" : "right",
    onApplied: followSymbols(file, splices),
  };
}

/** What goes when symbols leave. Those with only blank lines between them go as one, with one gap. */
function leaving({ content: { doc } }: WorkingFile, symbols: readonly Located[]): Span[] {
  const runs: Span[] = [];
  for (const { symbol } of symbols) {
    const last = runs.at(-1);
    if (last && doc.lines(last.to, symbol.from).every(isBlank))
      runs[runs.length - 1] = { from: last.from, to: symbol.to };
    else runs.push(symbol);
  }
  return mergeSpans(runs.map((run) => withGap(doc, run))).map(({ from, to }) => ({
    from: doc.startOf(from),
    to: doc.startOf(to),
  }));
}

/** How many of `lines` are the comment that they start with. */
function commentHeight(path: string, lines: readonly string[]): number {
  const { comment } = languageOf(path);
  let [height, isOpen] = [0, false];
  for (const line of lines.map((text) => text.trim())) {
    const isBlock: boolean = isOpen || (comment === "//" && line.startsWith("/*"));
    const isLine = comment !== "<!--" && comment !== undefined && line.startsWith(comment) && !DECORATOR.test(line);
    if (!isBlock && !isLine) break;
    isOpen = isBlock && !line.includes("*/");
    if (isBlock && !isOpen && !line.endsWith("*/")) break;
    height++;
  }
  return height;
}

/** The splices that put `lines` in a symbol's place. Its comment and decorators stay unless `lines` bring their own. */
function replacing({ file, symbol, from, to }: Located, lines: readonly string[], remarks: Set<Remark>): Splice[] {
  const { doc } = file.content;
  const height = commentHeight(file.path, lines);
  const code = lines.slice(height);
  const codeStart = doc.startOf(symbol.codeLine);
  const isDecorated = DECORATOR.test(doc.text.slice(codeStart, symbol.head));
  const keepsDecorators = isDecorated && code.length > 0 && !DECORATOR.test(code[0]);
  if (height === 0 && from < codeStart) remarks.add("kept-comment");
  if (!keepsDecorators) return [{ from: height > 0 ? from : codeStart, to, insert: terminated(lines) }];
  remarks.add("kept-decorators");
  const headLine = doc.startOf(doc.lineAt(symbol.head));
  const body = isBlank(doc.text.slice(headLine, symbol.head))
    ? { from: headLine, to, insert: terminated(code) }
    : { from: symbol.head, to, insert: terminated(code).trimStart() };
  return height > 0 ? [{ from, to: codeStart, insert: terminated(lines.slice(0, height)) }, body] : [body];
}

/** The splice that adds `lines` beside a symbol. A comment or a decorator before it becomes its own, with no gap. */
function beside({ file, symbol, from, to }: Located, lines: readonly string[], side: "before" | "after"): Splice {
  const { doc } = file.content;
  const gap = "\n".repeat(gapBeside(file.path, doc, symbol, side, lines.length));
  if (side === "after") return { from: to, to, insert: gap + terminated(lines) };
  const code = lines.slice(commentHeight(file.path, lines));
  const isDecorator = (line: string) => /^\s*(@[\w.]+(\(.*\))?|#?\[.*\])\s*$/.test(line);
  if (symbol.kind === "section" || !code.every(isDecorator)) return { from, to: from, insert: terminated(lines) + gap };
  const at = code.length > 0 ? doc.startOf(symbol.codeLine) : from;
  return { from: at, to: at, insert: terminated(lines) };
}
