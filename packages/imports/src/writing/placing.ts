// Finds the places of new import statements in a file.
import type { Import, ImportStatement } from "@multiedit/syntax";
import { type Doc, indentOf, isBlank, type Splice } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Wanted } from "../language.ts";
import type { Project } from "../project/project.ts";
import type { SourceFile } from "../project/source-file.ts";
import { insertion, insertionBelow, standsAlone, startOfComment } from "./lines.ts";
import { byStatement, compareKeys, isSorted, type Rank, type Style } from "./style.ts";

/** A statement to add. `wanted` is the first of its names. */
export interface NewStatement {
  readonly text: string;
  readonly wanted: Wanted;
}

type Ranked<T> = T & Rank;
type Peer = Ranked<{ readonly statement: ImportStatement }>;

/** A line that has to stay at the top of its file: a shebang, an encoding, a reference to types. */
const HEADER_LINE = /^(#!|#.*coding[:=]|\/\/\/ *<reference)/;

const orderKeyOf = ({ group, key }: Rank) => String.fromCharCode(65 + group) + key;

/** The first name of each statement among the imports that open a file. */
export function leadingImports(file: SourceFile): Import[] {
  const isLeading = ({ statement }: Import) => statement.from < file.bindings.bodyStart && statement.kind === "import";
  return byStatement(file.imports.filter(isLeading)).map(([first]) => first);
}

/** Ranks statements by the convention that a file and its models keep. `isOrdered` is false if the models keep none. */
async function ranking(style: Style, peers: readonly Import[], models: readonly SourceFile[]) {
  const lists = [peers, ...models.map(leadingImports)];
  const ranks = await Promise.all(lists.map((list) => Promise.all(list.map((item) => style.ranksOf(item)))));
  const conventions = [...(ranks.flat().at(0)?.keys() ?? [0])];
  const fits = (list: readonly Rank[][], convention: number) =>
    isSorted(list.map((all) => orderKeyOf(all[convention])));
  const shared = conventions.find((convention) => ranks.every((list) => fits(list, convention)));
  const convention = shared ?? conventions.find((candidate) => fits(ranks[0], candidate)) ?? 0;
  return {
    isOrdered: shared !== undefined,
    rankOf: async (wanted: Wanted) => (await style.ranksOf(wanted))[convention],
  };
}

/** The rows of some statements, with a blank line wherever the group changes, from the one above to the one below. */
function rowsOf(
  style: Style,
  statements: readonly Ranked<NewStatement>[],
  margin: string,
  above?: Rank,
  below?: Rank,
): string {
  const gapBetween = (a?: Rank, b?: Rank) => (style.separatesGroups && a && b && a.group !== b.group ? "\n" : "");
  const rows = statements.map(
    (statement, index) => gapBetween(statements[index - 1] ?? above, statement) + margin + statement.text,
  );
  return rows.join("\n") + gapBetween(statements.at(-1), below);
}

/** The peer that a new statement goes below, or the one that it goes above. */
function anchorOf(statement: Ranked<NewStatement>, peers: readonly Peer[]): { below: Peer } | { above: Peer } {
  const alike = peers.filter(({ group }) => group === statement.group);
  const replaced = peers.find((peer) => peer.statement.from === statement.wanted.beside?.from);
  if (!isSorted(alike.map(({ key }) => key))) return { below: replaced ?? alike[alike.length - 1] };
  const earlier =
    alike.length > 0
      ? alike.findLast(({ key }) => key <= statement.key)
      : peers.findLast(({ group }) => group < statement.group);
  return earlier ? { below: earlier } : { above: alike.at(0) ?? peers[0] };
}

/** The splices that put statements among some that a file has, which are at least one. */
function amongPeers(
  doc: Doc,
  style: Style,
  peers: readonly Peer[],
  statements: readonly Ranked<NewStatement>[],
): Splice[] {
  const margin = indentOf(doc.line(doc.lineAt(peers[0].statement.from)));
  const anchored = statements.map((statement) => ({ ...statement, anchor: anchorOf(statement, peers) }));
  return peers.flatMap((peer) => {
    const above = anchored.filter(({ anchor }) => "above" in anchor && anchor.above === peer);
    const below = anchored.filter(({ anchor }) => "below" in anchor && anchor.below === peer);
    const splices: Splice[] = [];
    if (above.length > 0) {
      // A comment directly above an import is about that one, unless it opens the file.
      const line = doc.lineAt(peer.statement.from);
      const start = doc.startOf(startOfComment(doc, line) || line);
      splices.push(insertion(start, `${rowsOf(style, above, margin, undefined, peer)}\n`));
    }
    if (below.length > 0) splices.push(insertionBelow(doc, peer.statement.to, rowsOf(style, below, margin, peer)));
    return splices;
  });
}

/** The splice that gives a file its first imports: below its header, and above the comment of its first statement. */
export function opening(project: Project, file: SourceFile, rows: string): Splice {
  const { doc, path } = file;
  const { prelude, bodyStart, directives = [] } = file.bindings;
  const language = languageOf(path);
  const arrivals = project.landed
    .filter((piece) => piece.path === path && piece.from < piece.to)
    .map(({ from }) => from);
  const headEnd = Math.max(prelude, ...directives.map(({ to }) => to));
  const floor = headEnd > 0 ? doc.lineAt(headEnd - 1) + 1 : 0;

  let line = Math.max(floor, doc.lineAt(Math.min(bodyStart, ...arrivals)));
  const continuesAbove = () => !isBlank(doc.line(line - 1)) && !HEADER_LINE.test(doc.line(line - 1));
  while (line > floor && continuesAbove() && !arrivals.includes(doc.startOf(line))) line--;
  while (line < doc.lineCount && isBlank(doc.line(line))) line++;
  let gapStart = line;
  while (gapStart > 0 && isBlank(doc.line(gapStart - 1))) gapStart--;

  const span = { from: doc.startOf(gapStart), to: doc.startOf(line) };
  const endsCode = line >= doc.lineCount || /^\s*(<\/script|# %%)/.test(doc.line(line));
  const opensWithDefinition = file
    .declaredIn({ from: bodyStart, to: bodyStart + 1 })
    .some(({ kind }) => kind !== "value");
  const gapBelow = endsCode ? "" : "\n".repeat(opensWithDefinition ? language.gap : 1);
  if (language.embeds) return { ...span, insert: `${rows.replace(/^(?=.)/gm, indentOf(doc.line(line)))}\n${gapBelow}` };
  return { ...span, insert: `${gapStart > 0 ? "\n" : ""}${rows}\n${gapBelow}` };
}

/** Statements in the order that they are to have among `peers`: as splices, or where there are no peers, as rows. */
export async function arranged(
  project: Project,
  file: SourceFile,
  style: Style,
  peers: readonly Import[],
  statements: readonly NewStatement[],
): Promise<{ splices: Splice[]; rows?: string }> {
  if (statements.length === 0) return { splices: [] };
  const models = peers.length < 2 ? (await project.modelsFor(file.path)).slice(0, 2) : [];
  const { isOrdered, rankOf } = await ranking(style, peers, models);
  const ranked = await Promise.all(
    statements.map(async (statement) => ({ ...statement, ...(await rankOf(statement.wanted)) })),
  );
  ranked.sort((a, b) => a.group - b.group || (isOrdered || peers.length > 0 ? compareKeys(a.key, b.key) : 0));
  if (peers.length === 0) return { splices: [], rows: rowsOf(style, ranked, "") };
  const rankedPeers = await Promise.all(
    peers.map(async (peer) => ({ statement: peer.statement, ...(await rankOf(peer)) })),
  );
  return { splices: amongPeers(file.doc, style, rankedPeers, ranked) };
}

/** The splice that puts statements directly after another, wherever that stands. */
export function besideStatement(doc: Doc, beside: ImportStatement, texts: readonly string[]): Splice {
  if (!standsAlone(doc, beside))
    return insertion(beside.from, texts.map((text) => `${text.replace(/;$/, "")}; `).join(""));
  const margin = indentOf(doc.line(doc.lineAt(beside.from)));
  return insertionBelow(doc, beside.to, texts.map((text) => margin + text).join("\n"));
}

/** The splice that puts statements first in the function whose body starts at an offset. */
export function atFunctionStart({ doc, imports }: SourceFile, start: number, texts: readonly string[]): Splice {
  const line = doc.lineAt(start);
  const margin = doc.text.slice(doc.startOf(line), start);
  if (!isBlank(margin)) return insertion(start, texts.map((text) => `${text}; `).join(""));
  const gap = imports.some(({ statement }) => statement.from === start) ? "" : "\n";
  const rows = texts.map((text) => `${margin}${text}\n`).join("");
  return insertion(doc.startOf(startOfComment(doc, line)), rows + gap);
}
