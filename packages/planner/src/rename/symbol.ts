// `action: "rename"` on a symbol or an identifier. The server proposes, and each of its answers is checked.
import { displayPath } from "@multiedit/files";
import { fullName, type Splice, wholeWords } from "@multiedit/text";
import { badRequest, isFailure, type StepFailure } from "../failures.ts";
import { nearestText } from "../nearest.ts";
import type { OpenFiles } from "../open-files.ts";
import type { Query, Selection } from "../selection.ts";
import type { Chosen } from "../step.ts";
import { findSymbols, type Located, miss, symbolsOf, tie } from "../symbols.ts";
import type { WorkingFile } from "../working-file.ts";
import { barrelCollisionOf } from "./barrels.ts";
import { collisionOf } from "./collision.ts";
import { mendLeftovers, renameExports } from "./follow-up.ts";
import type { NameServer } from "./port.ts";
import { type Checked, type Fits, ServerProposal } from "./proposal.ts";

const NAME = /^#?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
const WORD_CHARACTER = /[\p{ID_Continue}$]/u;
/** Each place that the first answer leaves out costs a question. */
const MAX_QUESTIONS = 50;

/** A rename's selections. `gone` is the old name, unless only one function knew it. */
export interface Renamed {
  readonly selections: Selection[];
  readonly gone?: string;
  /** Words for an error that the server finds afterwards where the old name is left. */
  readonly newError?: string;
}

/** The name to change, and the places in its file that the step means. */
interface Target {
  readonly name: string;
  readonly offsets: readonly number[];
  readonly isLocal: boolean;
  /** Whether it is known to be declared at the top of its file. */
  readonly isTopLevel?: boolean;
  /** Whether it is known to be declared inside another symbol. */
  readonly isMember?: boolean;
}

async function targetOf(file: WorkingFile, { fields, selector }: Chosen, query: Query): Promise<Target | StepFailure> {
  const { text } = file.content;
  if (selector.name === "old") {
    if (!NAME.test(fields.old)) return badRequest("with `rename`, `old` is one whole identifier");
    const { from = 0, to = text.length } = query.within?.get(file) ?? {};
    const offsets = wholeWords(text, fields.old).filter((at) => from <= at && at < to);
    const all = offsets.length > 0 ? await symbolsOf(file, query.rules) : [];
    const isShared = !isFailure(all) && all.some(({ symbol }) => !symbol.isLocal && symbol.names.at(-1) === fields.old);
    if (offsets.length > 0) return { name: fields.old, offsets, isLocal: !isShared };
    return {
      reason: "no-match",
      field: "old",
      files: 1,
      isNarrowed: Boolean(query.within),
      excerpts: nearestText([file], fields.old),
    };
  }
  const found = await findSymbols(file, fields.symbol, query.rules, { needsLines: false });
  if (isFailure(found)) return found;
  if (found.length === 0) return miss([file], fields.symbol, query.rules);
  const [{ symbol }] = found;
  // Declarations of one full name, such as an interface and its constant, may be one thing. The server will tell.
  const identity = ({ symbol: own }: Located) => `${fullName(own)} ${!own.isStatic} ${own.parameters}`;
  if (found.some((other) => identity(other) !== identity(found[0]))) return tie(found);
  const name = symbol.names[symbol.names.length - 1];
  const words = wholeWords(text, name);
  const offsets = found.flatMap(({ symbol: { head, nameLine } }) => {
    const start = Math.max(head, file.content.doc.startOf(nameLine));
    return words.find((at) => at >= start) ?? [];
  });
  if (!NAME.test(name) || offsets.length === 0 || symbol.kind === "test" || symbol.kind === "section")
    return badRequest(`${fullName(symbol)} is no identifier; change it with \`old\``);
  const twin = [...symbol.names.slice(0, -1), query.text].join(".");
  const all = await symbolsOf(file, query.rules);
  const isTwin = ({ symbol: other }: Located) => fullName(other) === twin && other.parameters === symbol.parameters;
  if (name !== query.text && !isFailure(all) && all.some(isTwin))
    return { reason: "name-taken", detail: `${twin} is declared there already` };
  return {
    name,
    offsets,
    isLocal: symbol.isLocal,
    isMember: symbol.depth > 0,
    isTopLevel: symbol.depth === 0 && symbol.names.length === 1,
  };
}

/** An edit must replace the old name, whole, by a text that has the new one: `n` may become `n: count`. */
const fitting =
  (name: string, newName: string): Fits =>
  ({ old, insert, before, after }) => {
    const others = (text: string) =>
      text
        .split(/[^\p{ID_Continue}$#]+/u)
        .filter((word) => ![name, newName, "as", ""].includes(word))
        .join();
    const isWhole = !WORD_CHARACTER.test(before + after);
    return (
      isWhole &&
      wholeWords(old, name).length > 0 &&
      wholeWords(insert, newName).length > 0 &&
      others(old) === others(insert)
    );
  };

/** Renames what the step selects in `file`, wherever the project uses it. */
export async function renameSymbol(open: OpenFiles, chosen: Chosen, query: Query): Promise<Renamed | StepFailure> {
  const {
    files: [file],
    text: newName,
    rules,
  } = query;
  if (!NAME.test(newName)) return badRequest("with `rename`, `new` is the new name alone, and this is no identifier");
  const target = await targetOf(file, chosen, query);
  if (isFailure(target)) return target;
  const { name, offsets } = target;
  if (name === newName) return { selections: [{ file, matches: [{ from: offsets[0], to: offsets[0] }], splices: [] }] };
  const byText = { path: file.path, name, newName };
  try {
    const server = (await rules.serverFor?.(file.path)) ?? { noServer: "no language server can be used here" };
    if ("noServer" in server)
      return { reason: server.isUntrusted ? "untrusted" : "no-server", detail: server.noServer, byText };
    const renamed = await renameBy(server, open, file, target, query);
    if (isFailure(renamed)) return renamed;
    return { ...renamed, gone: !target.isLocal || renamed.selections.length > 1 ? name : undefined };
  } catch (error) {
    if ((error as { code?: string }).code !== "ERR_SERVER") throw error;
    return { reason: "no-server", detail: (error as Error).message, byText };
  }
}

async function renameBy(
  server: NameServer,
  open: OpenFiles,
  file: WorkingFile,
  { name, offsets, isTopLevel, isMember }: Target,
  {
    text: newName,
    rules: {
      pace: { signal },
    },
  }: Query,
): Promise<Renamed | StepFailure> {
  const proposal = new ServerProposal(open);
  proposal.add(file);
  const unreadable = await proposal.show(server, [name, newName]);
  if (unreadable) return unreadable;
  if (isTopLevel && server.concerned)
    proposal.keepOnly(await server.concerned(proposal.texts, { module: file.path, names: [name, newName] }, signal));
  const [texts, { path }, fits] = [new Map(proposal.texts), file, fitting(name, newName)];
  const rowsAt = (places: readonly number[]) =>
    file.excerpt(places.map((from) => file.linesOnDisk({ from, to: from + 1 })));

  let first: { offset: number; checked: Checked } | undefined;
  let [declined, questions] = ["it finds nothing to rename there", 0];
  const covers = (splices: readonly Splice[] = [], at = 0) => splices.some(({ from, to }) => from <= at && at < to);
  for (const offset of offsets) {
    if (covers(first?.checked.get(path), offset)) continue;
    if (++questions > MAX_QUESTIONS) return badRequest(`${name} stands in too many other places here; narrow the step`);
    const reply = await server.rename({ texts, path, offset }, newName, signal);
    // A word in a comment or a string is no name.
    if ("declined" in reply) declined = reply.declined;
    if ("declined" in reply || reply.edits.size === 0) continue;
    if (first) return { reason: "several-meanings", name, excerpts: rowsAt([first.offset, offset]) };
    const checked = await proposal.check(reply.edits, fits);
    if (isFailure(checked)) return checked;
    if (!covers(checked.get(path), offset)) return proposal.wrongIn(path);
    first = { offset, checked };
  }
  if (!first) return { reason: "server-declined", detail: declined, excerpts: rowsAt(offsets.slice(0, 3)) };

  const renaming = { server, proposal, name, newName, fits, signal };
  const all = await renameExports(renaming, first.checked);
  if (isFailure(all)) return all;
  proposal.take(all);
  const before = { texts, path, offset: first.offset };
  const after = { texts: proposal.texts, path, offset: proposal.follow(file, first.offset) };
  const collision =
    (await collisionOf(server, { before, after, newName, cwd: open.cwd, signal })) ??
    (isMember ? undefined : await barrelCollisionOf(renaming, texts, open.cwd));
  if (collision) return collision;
  const left = await mendLeftovers(renaming, texts);
  const newError =
    left && `${displayPath(open.cwd, left.path)} line ${left.line + 1} now has an error: ${left.message}`;
  return { selections: proposal.selections, newError };
}
