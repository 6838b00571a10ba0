// The `symbol` selector: a declaration by name, with its comment and decorators.
import { indentOf, isBlank, mergeSpans, type Span, type Splice } from "@multiedit/text";
import { linesLeftBehind } from "@multiedit/text/markdown";
import {
  commentHeight,
  fitted,
  gapBeside,
  linesOf,
  onlyDecorates,
  shifted,
  terminated,
  withGap,
} from "@multiedit/text/placing";
import { isFailure, type StepFailure, together } from "../failures/failure.ts";
import { checkSymbolSeen, findListed, findSymbols, type Located, mayDeclare, miss, tie } from "../symbols/find.ts";
import { withGroup } from "../symbols/go-groups.ts";
import { replacing } from "../symbols/replace.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Query, Range, Remark, Selection, Use } from "./selection.ts";

type Fields = { symbol: string };

/** The lines of the one symbol with that name. */
export async function locate(
  file: WorkingFile,
  { symbol: name }: Fields,
  { action, context, isGlob }: Use,
): Promise<Range | StepFailure | undefined> {
  if (isGlob && !mayDeclare(file, name)) return undefined;
  const found = await findSymbols(file, name, context);
  if (isFailure(found)) return found;
  if (found.length === 0) return isGlob ? undefined : miss([file], name, context);
  if (found.length > 1) return tie(found, action === "move" || action === "copy" ? "list" : undefined);
  const [{ from, to, symbol }] = found;
  return checkSymbolSeen(found[0]) ?? { from, to, ends: [], symbol, leaving: leaving(file, found)[0] };
}

/** Deletes or replaces each symbol with that name, or adds text beside it. */
export async function select(query: Query, { symbol: name }: Fields): Promise<Selection[] | StepFailure> {
  const { files, isGlob, context, count } = query;
  const listed = query.action === "delete" && !isGlob ? await findListed(files[0], name, context) : undefined;
  if (listed) {
    const selection = isFailure(listed) ? listed : await selectionOf(query, listed);
    // A list is one match, unless the step counts its symbols.
    return isFailure(selection)
      ? selection
      : [{ ...selection, matches: selection.matches.slice(0, count === 1 ? 1 : undefined) }];
  }
  const searched = isGlob ? files.filter((file) => mayDeclare(file, name)) : files;
  const groups: Located[][] = [];
  for (const [n, found] of (await Promise.all(searched.map((file) => findSymbols(file, name, context)))).entries()) {
    if (!isFailure(found)) groups.push(found);
    else if (isGlob && found.reason === "no-symbols") query.skipped.push({ name: searched[n].name, why: "no-symbols" });
    else return found;
  }
  const all = groups.flat();
  if (all.length === 0) return count === "any" ? [] : miss(files, name, context);
  if (typeof count === "number" && all.length > count) return tie(all, "count");
  return together(
    await Promise.all(groups.filter(({ length }) => length > 0).map((found) => selectionOf(query, found))),
  );
}

async function selectionOf(query: Query, found: readonly Located[]): Promise<Selection | StepFailure> {
  const { action, context, indent } = query;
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
  const isAttached = action === "before" && outer[0].symbol.kind !== "section" && onlyDecorates(file.path, given);
  const splices: Splice[] = isRemoval ? leaving(file, outer) : [];
  const remarks = new Set<Remark>(splices.some(({ insert }) => insert !== "") ? ["kept-definitions"] : []);
  const doubts: StepFailure[] = [];
  const addsGoFunction = action !== "replace" && /^\s*func\b/.test(given[commentHeight(file.path, given)] ?? "");
  for (const located of outer) {
    const target = addsGoFunction ? withGroup(located) : located;
    let replaced: Span | undefined = action === "replace" ? target : undefined;
    if (given.length > 0) {
      const atSymbol = terminated(fitted(file, given, indentOf(file.content.doc.line(target.symbol.codeLine))));
      const text = indent ? shifted(file, atSymbol, indent) : atSymbol;
      if (text === undefined) return { reason: "past-margin" };
      const lines = linesOf(text);
      const made =
        action === "replace"
          ? await replacing(target, lines, context, remarks)
          : [isAttached ? attached(target, lines) : beside(target, lines, action === "before" ? "before" : "after")];
      if (isFailure(made)) return made;
      splices.push(...made);
      replaced &&= made[made.length - 1];
    }
    const unseen = checkSymbolSeen(located, context.allowUnseen ? undefined : replaced);
    if (unseen) doubts.push(unseen);
  }
  const doubt = together(doubts);
  if (isFailure(doubt)) return doubt;
  return {
    file,
    matches: found.map(({ from, to }) => ({ from, to })),
    splices,
    remarks: [...remarks],
    adjoin: action === "after" ? "left" : "right",
    symbols: isAttached ? undefined : {},
  };
}

/** The splices that take symbols out. Those with only blank lines between them go as one, with one gap. */
function leaving({ content: { doc } }: WorkingFile, symbols: readonly Located[]): Splice[] {
  const runs: (Span & { readonly left: string[] })[] = [];
  for (const { symbol } of symbols) {
    const last = runs.at(-1);
    const left = linesLeftBehind(doc, symbol);
    if (last && doc.lines(last.to, symbol.from).every(isBlank))
      runs[runs.length - 1] = { from: last.from, to: symbol.to, left: [...last.left, ...left] };
    else runs.push({ from: symbol.from, to: symbol.to, left });
  }
  const spliceOf = ({ from, to }: Span, insert = "") => ({ from: doc.startOf(from), to: doc.startOf(to), insert });
  // A definition cannot follow a paragraph directly.
  const gapAbove = ({ from }: Span) => (from > 0 && !isBlank(doc.line(from - 1)) ? "\n" : "");
  const { gone = [], kept = [] } = Object.groupBy(runs, ({ left }) => (left.length > 0 ? "kept" : "gone"));
  return [
    ...mergeSpans(gone.map((run) => withGap(doc, run))).map((lines) => spliceOf(lines)),
    ...kept.map((run) => spliceOf(run, gapAbove(run) + terminated(run.left))),
  ].sort((a, b) => a.from - b.from);
}

/** The splice that makes a comment or a decorator the symbol's own. */
function attached({ file, symbol, from }: Located, lines: readonly string[]): Splice {
  const at = commentHeight(file.path, lines) < lines.length ? file.content.doc.startOf(symbol.codeLine) : from;
  return { from: at, to: at, insert: terminated(lines) };
}

/** The splice that adds `lines` beside a symbol, with a gap between. */
function beside({ file, symbol, from, to }: Located, lines: readonly string[], side: "before" | "after"): Splice {
  const gap = "\n".repeat(gapBeside(file.path, file.content.doc, symbol, side, lines.length));
  return side === "after"
    ? { from: to, to, insert: gap + terminated(lines) }
    : { from, to: from, insert: terminated(lines) + gap };
}
