// Finds the name that a `rename` step means, and the places in its file that stand for it.
import type { Selector } from "@multiedit/requests";
import { fullName, type RenameTarget, wholeWords } from "@multiedit/text";
import { badRequest, isFailure, type StepFailure } from "../failures/failure.ts";
import { nearestText } from "../failures/nearest.ts";
import type { Query } from "../selectors/selection.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { findSymbols, type Located, miss, symbolsOf, tie } from "./find.ts";

const NAME = /^#?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

/** With `isLocal`, only one function knows the name. */
type Found = Pick<RenameTarget, "name" | "offsets" | "level"> & { readonly isLocal: boolean };

/** The target that `old` or `symbol` selects. The new name is the query's text. */
export async function findRenameTarget(
  file: WorkingFile,
  { name, fields }: Selector,
  query: Query,
): Promise<(RenameTarget & Found) | StepFailure> {
  if (!NAME.test(query.text))
    return badRequest("with `rename`, `new` is the new name alone, and this is no identifier");
  const found = await (name === "old" ? byIdentifier(file, fields.old, query) : bySymbol(file, fields.symbol, query));
  return isFailure(found) ? found : { ...found, path: file.path, text: file.content.text, newName: query.text };
}

async function byIdentifier(file: WorkingFile, name: string, { within, context }: Query): Promise<Found | StepFailure> {
  if (!NAME.test(name)) return badRequest("with `rename`, `old` is one whole identifier");
  const { from = 0, to = file.content.length } = within?.get(file) ?? {};
  const offsets = wholeWords(file.content.text, name).filter((at) => from <= at && at < to);
  if (offsets.length === 0)
    return {
      reason: "no-match",
      field: "old",
      files: 1,
      isNarrowed: Boolean(within),
      excerpts: nearestText([file], name),
    };
  const all = await symbolsOf(file, context);
  const isShared = !isFailure(all) && all.some(({ symbol }) => !symbol.isLocal && symbol.names.at(-1) === name);
  return { name, offsets, isLocal: !isShared };
}

async function bySymbol(
  file: WorkingFile,
  wanted: string,
  { text: newName, context }: Query,
): Promise<Found | StepFailure> {
  const found = await findSymbols(file, wanted, context, { needsLines: false });
  if (isFailure(found)) return found;
  if (found.length === 0) return miss([file], wanted, context);
  const [{ symbol }] = found;
  // Declarations of one full name, such as an interface and its constant, may be one thing. The server will tell.
  const identity = ({ symbol: candidate }: Located) =>
    `${fullName(candidate)} ${!candidate.isStatic} ${candidate.parameters}`;
  if (found.some((other) => identity(other) !== identity(found[0]))) return tie(found);
  const name = symbol.names[symbol.names.length - 1];
  const words = wholeWords(file.content.text, name);
  const offsets = found.flatMap(({ symbol: { head, nameLine } }) => {
    const start = Math.max(head, file.content.doc.startOf(nameLine));
    return words.find((at) => at >= start) ?? [];
  });
  if (!NAME.test(name) || offsets.length === 0 || symbol.kind === "test" || symbol.kind === "section")
    return badRequest(`${fullName(symbol)} is no identifier; change it with \`old\``);
  const twin = [...symbol.names.slice(0, -1), newName].join(".");
  const all = await symbolsOf(file, context);
  const isTwin = ({ symbol: other }: Located) => fullName(other) === twin && other.parameters === symbol.parameters;
  if (name !== newName && !isFailure(all) && all.some(isTwin))
    return { reason: "name-taken", detail: `${twin} is declared there already` };
  let level: Found["level"];
  if (symbol.depth > 0) level = "member";
  else if (symbol.names.length === 1) level = "top";
  return { name, offsets, level, isLocal: symbol.isLocal };
}
