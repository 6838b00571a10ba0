// Decides whether a text has syntax errors that its earlier state did not.
import { Doc, diffLines } from "@multiedit/text";
import { countConflicts, resolved } from "./conflicts.ts";
import { newFaults } from "./new-faults.ts";
import type { Fault, Verdict } from "./types.ts";

const FAILED: Verdict = { status: "unchecked", why: "parser-failed" };

/** Finds the errors of one language. Either gives undefined if its parser failed. */
export interface Judge {
  faults(text: string): Promise<Fault[] | undefined>;
  /** For a language whose parser may stop at the first error: a laxer one that reads on. */
  allFaults?(text: string): Promise<Fault[] | undefined>;
}

/** A state of a file. One with no judge counts as having no errors. */
export interface Judged {
  readonly text: string;
  readonly judge?: Judge;
}

/** Judges `after` against `before`, each by its own language's check. */
export async function verdictOn(before: Judged, after: Required<Judged>): Promise<Verdict> {
  const faults = await after.judge.faults(after.text);
  if (!faults) return FAILED;
  if (faults.length === 0) return { status: "ok" };
  const [had, has] = [before.text, after.text].map(countConflicts);
  if (had === 0 || has > had) return compare(before, after, faults);

  // A conflict hides all other errors, so the file is judged as each side would have it. A resolution may suit only
  // one side of the conflicts that remain; with none left, it has to stand comparison with both.
  const verdicts = await Promise.all(
    (["ours", "theirs"] as const).map(async (side) => {
      const [was, is] = [before, after].map(({ text }) => resolved(text, side));
      return compare({ ...before, text: was }, { ...after, text: is }, await after.judge.faults(is));
    }),
  );
  const broken = verdicts.filter(({ status }) => status === "broken");
  if (broken.length > (has > 0 ? 1 : 0)) return broken[0];
  return verdicts.includes(FAILED) ? FAILED : { status: "no-worse" };
}

async function compare(before: Judged, after: Required<Judged>, faults: Fault[] | undefined): Promise<Verdict> {
  const old = before.text.trim() && before.judge ? await before.judge.faults(before.text) : [];
  if (!old || !faults) return FAILED;
  const [was, is] = [new Doc(before.text), new Doc(after.text)];
  let fresh = old.length === 0 ? faults : newFaults(was, old, is, faults);
  if (old.some(({ isFatal }) => isFatal) && faults.length > 0) {
    // The parser misses new errors below an old one, and finds old ones once the first is mended.
    const [allOld, all] = await Promise.all(
      [before, after].map(({ text, judge }) => (judge?.allFaults ? judge.allFaults(text) : [])),
    );
    if (!allOld || !all) return FAILED;
    const hunks = diffLines(was.lines(), is.lines());
    const isOnNewLine = ({ from }: Fault) =>
      hunks.some(({ bFrom, bTo }) => bFrom <= is.lineAt(from) && is.lineAt(from) < bTo);
    const unseen = newFaults(was, allOld, is, all);
    fresh =
      unseen.length > 0 && fresh.length === 0
        ? unseen
        : fresh.filter((fault) => unseen.length > 0 || isOnNewLine(fault));
  }
  if (fresh.length === 0) return { status: "no-worse" };
  const lineOf = ({ from }: Fault) => Math.max(0, Math.min(is.lineAt(from), is.lineCount - 1));
  return { status: "broken", errors: fresh.map((fault) => ({ line: lineOf(fault), message: fault.message })) };
}
