// Decides whether a text has syntax errors that its earlier state did not.
import { Doc, diffLines } from "@multiedit/text";
import { countConflicts, resolved } from "./conflicts.ts";
import { newErrors } from "./new-errors.ts";
import type { ParseError, Verdict } from "./types.ts";

const FAILED: Verdict = { status: "unchecked", why: "parser-failed" };

/** Finds the errors of one language. Either gives undefined if its parser failed. */
export interface Checker {
  errors(text: string): Promise<ParseError[] | undefined>;
  /** For a language whose parser may stop at the first error: a laxer one that reads on. */
  allErrors?(text: string): Promise<ParseError[] | undefined>;
}

/** A state of a file. One with no checker counts as having no errors. */
export interface Version {
  readonly text: string;
  readonly checker?: Checker;
}

/** Whether a text has what a strict reader refuses and a lax one takes, going by its errors under each. */
export async function hasLaxSyntax(errorsIf: (isLax: boolean) => ReturnType<Checker["errors"]>): Promise<boolean> {
  const strict = (await errorsIf(false)) ?? [];
  const lax = strict.length > 0 ? ((await errorsIf(true)) ?? []) : [];
  return lax.length < strict.length || (strict[0]?.isFatal === true && lax[0].from > strict[0].from);
}

/** Judges `after` against `before`, each by its own language's check. */
export async function verdictOn(before: Version, after: Required<Version>): Promise<Verdict> {
  const errors = await after.checker.errors(after.text);
  if (!errors) return FAILED;
  if (errors.length === 0) return { status: "ok" };
  const oldConflicts = countConflicts(before.text);
  const conflicts = countConflicts(after.text);
  if (oldConflicts === 0 || conflicts > oldConflicts) return compare(before, after, errors);

  // A conflict hides all other errors, so the file is judged as each side would have it. A resolution may suit only
  // one side of the conflicts that remain; with none left, it has to stand comparison with both.
  const verdicts = await Promise.all(
    (["ours", "theirs"] as const).map(async (side) => {
      const oldText = resolved(before.text, side);
      const newText = resolved(after.text, side);
      return compare({ ...before, text: oldText }, { ...after, text: newText }, await after.checker.errors(newText));
    }),
  );
  const broken = verdicts.filter(({ status }) => status === "broken");
  if (broken.length > (conflicts > 0 ? 1 : 0)) return broken[0];
  return verdicts.includes(FAILED) ? FAILED : { status: "no-worse" };
}

async function compare(before: Version, after: Required<Version>, errors: ParseError[] | undefined): Promise<Verdict> {
  const old = before.text.trim() && before.checker ? await before.checker.errors(before.text) : [];
  if (!old || !errors) return FAILED;
  const oldDoc = new Doc(before.text);
  const newDoc = new Doc(after.text);
  let added = old.length === 0 ? errors : newErrors(oldDoc, old, newDoc, errors);
  if (old.some(({ isFatal }) => isFatal) && errors.length > 0) {
    // The parser misses new errors below an old one, and finds old ones once the first is mended.
    const [allOld, all] = await Promise.all(
      [before, after].map(({ text, checker }) => (checker?.allErrors ? checker.allErrors(text) : [])),
    );
    if (!allOld || !all) return FAILED;
    const hunks = diffLines(oldDoc.lines(), newDoc.lines());
    const isOnNewLine = ({ from }: ParseError) =>
      hunks.some(({ bFrom, bTo }) => bFrom <= newDoc.lineAt(from) && newDoc.lineAt(from) < bTo);
    const unseen = newErrors(oldDoc, allOld, newDoc, all);
    if (unseen.length === 0) added = added.filter(isOnNewLine);
    else if (added.length === 0) added = unseen;
  }
  if (added.length === 0) return { status: "no-worse" };
  const lineOf = ({ from }: ParseError) => Math.max(0, Math.min(newDoc.lineAt(from), newDoc.lineCount - 1));
  return { status: "broken", errors: added.map((error) => ({ line: lineOf(error), message: error.message })) };
}
