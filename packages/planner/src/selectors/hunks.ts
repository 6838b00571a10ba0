// Applies a patch's hunks to one file. Lines of context keep the file's own bytes.
import { Change, Doc, type Span, type Splice } from "@multiedit/text";
import type { PatchHunk, Printed } from "../arguments/types.ts";
import { badRequest, isFailure, type StepFailure } from "../failures.ts";
import { splicesBetween } from "../line-splices.ts";
import { nearestText } from "../nearest.ts";
import { STRAY_BYTE } from "../patch/lines.ts";
import { ByteReading } from "../patch/printed.ts";
import { plainSide, Search } from "../patch/written.ts";
import type { Query, Selection } from "../selection.ts";
import type { WorkingFile } from "../working-file.ts";
import { selectWhole } from "./whole.ts";

const MAX_SHOWN = 6;
const APPLIED: StepFailure = { reason: "patch-applied" };

/** Where the hunks start, and the file's very bytes afterwards if the patch gives them. */
interface Placed {
  readonly starts: readonly number[];
  readonly exact?: { readonly bytes: Uint8Array; readonly isCertain: boolean };
  readonly isLoose?: boolean;
}

/** The one start of each hunk, or a failure that names all that have no place or several. */
function startsOf(file: WorkingFile, hunks: readonly PatchHunk[], all: readonly number[][]): number[] | StepFailure {
  const failed = all.flatMap((places, hunk) => (places.length === 1 ? [] : { hunk, places }));
  if (failed.length === 0) return all.flat();
  const { doc } = file.content;
  const excerpts = failed
    .slice(0, MAX_SHOWN)
    .flatMap(({ hunk, places }) =>
      places.length === 0
        ? nearestText([file], plainSide(hunks[hunk], "old").join("\n") || (hunks[hunk].after ?? []).join("\n"))
        : file.excerpt(
            places
              .slice(0, MAX_SHOWN)
              .map((line) => file.linesOnDisk({ from: doc.startOf(line), to: doc.startOf(line + 1) })),
          ),
    );
  const numbers = (isMissing: boolean) =>
    failed.filter(({ places }) => (places.length === 0) === isMissing).map(({ hunk }) => hunk + 1);
  return {
    reason: failed[0].places.length === 0 ? "hunk-missing" : "hunk-ambiguous",
    missing: numbers(true),
    ambiguous: numbers(false),
    ...(failed.some(({ hunk, places }) => places.length === 0 && hunks[hunk].after?.length) && { hasMark: true }),
    excerpts,
  };
}

function placeWritten(file: WorkingFile, hunks: readonly PatchHunk[], { rules }: Query): Placed | StepFailure {
  const search = new Search(file.content.doc.lines(), { allowsLoose: rules.matching.allowFuzzy });
  const starts = startsOf(file, hunks, search.placesOf(hunks));
  if (isFailure(starts)) return starts;
  const isMade = (hunk: PatchHunk, n: number) =>
    search.index().hasResultOf(hunk, plainSide(hunk, "old"), plainSide(hunk, "new"), starts[n]);
  if (hunks.length > 0 && hunks.every(isMade)) return APPLIED;
  // A diff that spells out line endings or a BOM means them, if the file has the ones that it shows.
  const spellsBytes = hunks.some(({ lines, follows }) => !follows && lines.some((line) => /^.\ufeff|\r$/.test(line)));
  const reading = spellsBytes
    ? ByteReading.of(file.result() as Doc, hunks).find((own) => !own.hasLf && own.fits(starts))
    : undefined;
  return { starts, isLoose: search.isLoose, exact: reading && { ...reading.apply(starts), isCertain: false } };
}

function placePrinted(file: WorkingFile, hunks: readonly PatchHunk[], printed: Printed): Placed | StepFailure {
  const readings = ByteReading.of(file.result() ?? new Doc(""), hunks);
  const known = readings.filter((reading) => (file.exists ? reading.is("before", printed) : printed.after));
  if (known.length === 0 && readings.some((reading) => reading.is("after", printed))) return APPLIED;
  const hasChanged = known.length === 0 && printed.before !== undefined;
  const tries = (known.length > 0 ? known : readings).map((reading) => ({
    reading,
    places: reading.places({ hasChanged }),
  }));
  const fitting = tries.filter(({ places }) => places.every(({ length }) => length === 1));
  if (fitting.length === 0) return startsOf(file, hunks, tries[0].places) as StepFailure;
  for (const { reading, places } of fitting) {
    const starts = places.flat();
    const { bytes, hasHash } = reading.apply(starts, printed.after);
    if (known.length === 0 && hunks.length > 0 && reading.looksApplied(starts)) return APPLIED;
    const hasStrayBytes = hunks.some(({ lines }) => lines.some((line) => STRAY_BYTE.test(line)));
    const isCertain = hasHash || hasStrayBytes || !file.exists;
    if (hasHash || known.length === 0 || /^0+$/.test(printed.after ?? ""))
      return { starts, exact: { bytes, isCertain } };
  }
  return { reason: "patch-incomplete" };
}

/** The runs of changed lines in a hunk that starts at line `start`, each with the lines that it adds. */
function runsOf(hunk: PatchHunk, start: number): (Span & { added: string[] })[] {
  const runs: { from: number; to: number; added: string[] }[] = [];
  const made = plainSide(hunk, "new");
  let [line, next] = [start, 0];
  for (const [n, own] of hunk.lines.entries()) {
    if (own[0] !== " " && (n === 0 || hunk.lines[n - 1][0] === " ")) runs.push({ from: line, to: line, added: [] });
    if (own[0] === "+") runs[runs.length - 1].added.push(made[next]);
    if (own[0] === "-") runs[runs.length - 1].to = line + 1;
    [line, next] = [line + Number(own[0] !== "+"), next + Number(own[0] !== "-")];
  }
  return runs;
}

/** Applies hunks to the step's file, or creates it from them. With the action `delete` they must remove all of it. */
export function selectHunks(
  query: Query,
  { hunks = [], printed, createOnly }: { hunks?: readonly PatchHunk[]; printed?: Printed; createOnly?: boolean },
): Selection[] | StepFailure {
  const [file] = query.files;
  const { doc } = file.content;
  if (createOnly && file.exists) return { reason: "would-overwrite" };
  const spelled = hunks.flatMap(({ lines }) => lines).join("\n");
  if (!(printed ? spelled.split(STRAY_BYTE).join("") : spelled).isWellFormed())
    return badRequest("the patch is not UTF-8, or holds half of a surrogate pair");
  const placed = printed ? placePrinted(file, hunks, printed) : placeWritten(file, hunks, query);
  if (isFailure(placed)) return placed;
  const runs = hunks
    .flatMap((hunk, n) => runsOf(hunk, placed.starts[n]))
    .sort((a, b) => a.from - b.from || a.to - b.to);
  if (runs.some(({ from }, n) => from < (runs[n - 1]?.to ?? 0))) return badRequest("two hunks change the same lines");
  if (query.action === "delete") {
    const rest: Span = { from: runs[0]?.from > 0 ? 0 : (runs.at(-1)?.to ?? 0), to: doc.lineCount };
    const isAll = runs.reduce((sum, { from, to }) => sum + to - from, 0) >= doc.lineCount;
    return isAll ? selectWhole(query, new Doc(""), {}) : { reason: "hunk-partial", excerpts: file.excerpt([rest]) };
  }
  const typed = hunks.flatMap((hunk) => plainSide(hunk, "new")).join("\n");
  const isProved = printed?.after !== undefined && placed.exact?.isCertain;
  if (printed && !isProved && typed.includes("\ufffd") && !doc.text.includes("\ufffd"))
    return badRequest(
      "the diff holds U+FFFD, so it was not UTF-8 and has lost characters. Apply it with `multiedit patch`",
    );

  let splices: Splice[] = runs.map(({ from, to, added }) => ({
    from: doc.startOf(from),
    to: doc.startOf(to),
    insert: added.map((line) => `${line}\n`).join(""),
  }));
  const common = {
    ...{ file, typed, matches: [{ from: 0, to: doc.text.length }] },
    quoted: hunks.flatMap((hunk) => plainSide(hunk, "old")).join("\n"),
    remarks: placed.isLoose ? (["loose-characters"] as const) : [],
  };
  if (placed.exact) {
    const result = query.rules.decode(file.path, placed.exact.bytes);
    if (result.kind) return { reason: "not-text" };
    const { isCertain: hasOwnBytes } = placed.exact;
    if (!file.exists) return [{ ...common, splices: [], whole: { doc: result }, hasOwnBytes }];
    const text = result.isUnterminated ? `${result.text}\n` : result.text;
    if (new Change(doc.text.length, splices).apply(doc.text) !== text) splices = splicesBetween(doc.text, text);
    return [{ ...common, splices, form: result, hasOwnBytes }];
  }
  const [{ oldLacksNewline, newLacksNewline } = {} as PatchHunk] = hunks.filter(
    (hunk) => hunk.newLacksNewline !== undefined,
  );
  const last = splices.at(-1);
  if (newLacksNewline && last?.to === doc.text.length && last.insert.endsWith("\n"))
    splices[splices.length - 1] = { ...last, insert: last.insert.slice(0, -1) };
  return [{ ...common, splices, keepsNewline: oldLacksNewline && !newLacksNewline }];
}
