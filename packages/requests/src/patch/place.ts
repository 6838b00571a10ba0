// Finds where a patch's hunks fit in a file, and turns them into splices. Lines of context keep the file's own bytes.
import { Doc, type Span, type Splice } from "@multiedit/text";
import type { PatchHunk, Printed } from "../arguments/types.ts";
import { STRAY_BYTE } from "./lines.ts";
import { ByteReading } from "./printed.ts";
import { plainSide, Search } from "./written.ts";

/** Why hunks cannot be applied. `places` are the lines at which each could start: it needs exactly one. */
export type PatchFailure =
  | { readonly reason: "patch-applied" | "patch-incomplete" }
  | { readonly reason: "bad-request"; readonly detail: string }
  | { readonly reason: "unplaced"; readonly places: readonly number[][] };

/** The file's very bytes after the patch, and whether they stand whatever encoding it declares. */
type Exact = { readonly bytes: Uint8Array; readonly isCertain: boolean };
type Starts = { readonly starts: readonly number[]; readonly exact?: Exact; readonly isLoose?: boolean };

/** The file to patch: as it would be written, if it exists, and with its last line terminated. */
interface Patched {
  readonly present?: Doc;
  readonly doc: Doc;
}

const APPLIED: PatchFailure = { reason: "patch-applied" };
const isCertain = (places: readonly number[][]) => places.every(({ length }) => length === 1);

function placeWritten(
  { present, doc }: Patched,
  hunks: readonly PatchHunk[],
  allowsLoose: boolean,
): Starts | PatchFailure {
  const search = new Search(doc.lines(), { allowsLoose });
  const places = search.placesOf(hunks);
  if (!isCertain(places)) return { reason: "unplaced", places };
  const starts = places.flat();
  const isMade = (hunk: PatchHunk, n: number) =>
    search.index().hasResultOf(hunk, plainSide(hunk, "old"), plainSide(hunk, "new"), starts[n]);
  if (hunks.length > 0 && hunks.every(isMade)) return APPLIED;
  // A diff that spells out line endings or a BOM means them, if the file has the ones that it shows.
  const spellsBytes = hunks.some(({ lines, follows }) => !follows && lines.some((line) => /^.\ufeff|\r$/.test(line)));
  const readings = spellsBytes ? ByteReading.of(present ?? doc, hunks) : [];
  const reading = readings.find((candidate) => !candidate.hasLf && candidate.fits(starts));
  return { starts, isLoose: search.isLoose, exact: reading && { ...reading.apply(starts), isCertain: false } };
}

function placePrinted({ present }: Patched, hunks: readonly PatchHunk[], printed: Printed): Starts | PatchFailure {
  const readings = ByteReading.of(present ?? new Doc(""), hunks);
  const known = readings.filter((reading) => (present ? reading.is("before", printed) : printed.after));
  if (known.length === 0 && readings.some((reading) => reading.is("after", printed))) return APPLIED;
  const hasChanged = known.length === 0 && printed.before !== undefined;
  const tries = (known.length > 0 ? known : readings).map((reading) => ({
    reading,
    places: reading.places({ hasChanged }),
  }));
  const fitting = tries.filter(({ places }) => isCertain(places));
  if (fitting.length === 0) return { reason: "unplaced", places: tries[0].places };
  const hasStrayBytes = hunks.some(({ lines }) => lines.some((line) => STRAY_BYTE.test(line)));
  for (const { reading, places } of fitting) {
    const starts = places.flat();
    const { bytes, hasHash } = reading.apply(starts, printed.after);
    if (known.length === 0 && hunks.length > 0 && reading.looksApplied(starts)) return APPLIED;
    if (hasHash || known.length === 0 || /^0+$/.test(printed.after ?? ""))
      return { starts, exact: { bytes, isCertain: hasHash || hasStrayBytes || !present } };
  }
  return { reason: "patch-incomplete" };
}

/** The runs of changed lines in a hunk that starts at line `start`, each with the text that it adds. */
function runsOf(hunk: PatchHunk, start: number): Splice[] {
  const runs: { from: number; to: number; insert: string }[] = [];
  const made = plainSide(hunk, "new");
  let line = start;
  let next = 0;
  let previousSign = " ";
  for (const [sign] of hunk.lines) {
    if (sign !== " " && previousSign === " ") runs.push({ from: line, to: line, insert: "" });
    if (sign === "+") runs[runs.length - 1].insert += `${made[next]}\n`;
    if (sign === "-") runs[runs.length - 1].to = line + 1;
    if (sign !== "+") line++;
    if (sign !== "-") next++;
    previousSign = sign;
  }
  return runs;
}

/** The lines of `file.doc` that some hunks change, and the splices that do it. `printed` marks hunks that are exact. */
export function placeHunks(
  file: Patched,
  hunks: readonly PatchHunk[],
  { printed, allowsLoose }: { printed?: Printed; allowsLoose: boolean },
): (Omit<Starts, "starts"> & { lines: Span[]; splices: Splice[] }) | PatchFailure {
  const spelled = hunks.flatMap(({ lines }) => lines).join("\n");
  if (!(printed ? spelled.split(STRAY_BYTE).join("") : spelled).isWellFormed())
    return { reason: "bad-request", detail: "the patch is not UTF-8, or holds half of a surrogate pair" };
  const placed = printed ? placePrinted(file, hunks, printed) : placeWritten(file, hunks, allowsLoose);
  if ("reason" in placed) return placed;
  const lines = hunks
    .flatMap((hunk, n) => runsOf(hunk, placed.starts[n]))
    .sort((a, b) => a.from - b.from || a.to - b.to);
  if (lines.some(({ from }, n) => from < (lines[n - 1]?.to ?? 0)))
    return { reason: "bad-request", detail: "two hunks change the same lines" };
  const { doc } = file;
  const splices = lines.map(({ from, to, insert }) => ({ from: doc.startOf(from), to: doc.startOf(to), insert }));
  return { ...placed, lines, splices };
}
