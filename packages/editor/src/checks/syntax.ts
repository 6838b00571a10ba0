// The syntax gate: asks the parser about each file of a change, and words its answers.
import type { Verdict } from "@multiedit/syntax";
import { clip, type Doc, few, Notebook, stored } from "@multiedit/text";
import type { WordedFailure } from "../refusal.ts";
import type { FileEdit } from "../types.ts";
import type { Check, Finding } from "./check.ts";

const MAX_ERRORS = 3;

/** Gives a failure for each written file that has new errors. Its summary says `ok` only of files that were checked. */
export const checkSyntax: Check = async ({ syntax, settings }, { files, allowSyntaxErrors }) => {
  if (!syntax || !settings.syntaxCheck) return [{ summary: "not checked" }];
  const written = files.filter(({ after }) => after && !after.kind);
  const verdicts = await Promise.all(
    written.map(async ({ path, before, after, origin }) => {
      const old = origin?.doc ?? before;
      const whole = await syntax.check(path, stored(old)?.text, stored(after as Doc).text, origin?.path);
      if (!(after instanceof Notebook) || whole.status === "broken" || after.text === "") return whole;
      if (!after.isPython) return { status: "unchecked", why: "in-part" } as const;
      const cells = await syntax.check(path, old && (old instanceof Notebook ? old : after).text, after.text);
      return cells.status === "ok" ? whole : cells;
    }),
  );
  const named = (test: (verdict: Verdict) => boolean) =>
    written.filter((_, n) => test(verdicts[n])).map(({ name }) => name);
  const ok = named(({ status }) => status === "ok");
  const noWorse = named(({ status }) => status === "no-worse");
  const broken = named((verdict) => verdict.status === "broken" && !verdict.isUnsure);
  const doubtful = named((verdict) => verdict.status === "broken" && verdict.isUnsure === true);
  const failed = named((verdict) => verdict.status === "unchecked" && verdict.why === "parser-failed");
  const inPart = named((verdict) => verdict.status === "unchecked" && verdict.why === "in-part");
  const unknown = written.length - [ok, noWorse, broken, doubtful, failed, inPart].flat().length;
  const parts = [
    broken.length > 0 && `new errors allowed in ${few(broken, 3)}`,
    doubtful.length > 0 && `doubtful in ${few(doubtful, 3)}`,
    ok.length > 0 && `ok (${ok.length} file(s))`,
    noWorse.length > 0 && `no new errors in ${few(noWorse, 3)} (old ones remain)`,
    inPart.length > 0 && `checked only in part in ${few(inPart, 3)}`,
    failed.length > 0 && `not checked in ${few(failed, 3)} (the parser failed)`,
    unknown > 0 && unknown < written.length && `not checked in ${unknown} file(s)`,
  ];
  const findings = written.flatMap((file, n): Finding[] => {
    const verdict = verdicts[n];
    if (verdict.status !== "broken") return [];
    if (!verdict.isUnsure)
      return allowSyntaxErrors ? [] : [{ failure: failureOf(file, verdict.errors.slice(0, MAX_ERRORS)) }];
    const [{ line, message: why }] = verdict.errors;
    const message = `${file.name} may not parse (line ${line + 1}: ${clip(why, 120)})`;
    return [{ warning: { code: "W_SYNTAX", step: file.lastStep ?? 0, path: file.name, message } }];
  });
  return [...findings, { summary: parts.filter(Boolean).join(", ") || "not checked" }];
};

function failureOf(
  { name, after, hunks, lastStep }: FileEdit,
  errors: readonly { line: number; message: string }[],
): WordedFailure {
  const doc = after as Doc;
  // A missing bracket is reported far from where it went missing, so show the change nearest above too.
  const edited = hunks.findLast(({ bFrom }) => bFrom <= errors[0].line)?.bFrom ?? errors[0].line;
  const around = [edited, ...errors.map(({ line }) => line)].flatMap((line) => [line - 1, line, line + 1]);
  const lines = [...new Set(around)].filter((line) => line >= 0 && line < doc.lineCount).sort((a, b) => a - b);
  const found = errors.map(({ line, message }) => `line ${line + 1}: ${clip(message, 120)}`).join("; ");
  return {
    step: lastStep ?? 0,
    path: name,
    code: "E_SYNTAX",
    cause: "syntax-error",
    message: `the result would not parse (${found}). Mend the edit, or set \`allowSyntaxErrors: true\`. These rows are not on disk:`,
    draftRows: lines.map(
      (line) => `${errors.some((error) => error.line === line) ? ">" : " "} ${line + 1} | ${clip(doc.line(line), 200)}`,
    ),
  };
}
