// The syntax gate: asks the parser about each file of a change, and words its answers.
import type { Verdict } from "@multiedit/syntax";
import type { Doc } from "@multiedit/text";
import type { Call } from "./call.ts";
import type { WordedFailure } from "./refusal.ts";
import { clip, few } from "./report/text.ts";
import type { FileEdit, Warning } from "./types.ts";

const MAX_ERRORS = 3;

interface Gate {
  /** For the result's first line. It says `ok` only of files that were checked. */
  readonly summary: string;
  readonly failures: readonly WordedFailure[];
  readonly warnings: readonly Warning[];
}

/** Checks every file that is to be written, and gives a failure for each that has new errors. */
export async function checkSyntax({ syntax, settings }: Call, files: readonly FileEdit[]): Promise<Gate> {
  if (!syntax || !settings.syntaxCheck) return { summary: "not checked", failures: [], warnings: [] };
  const written = files.filter(({ after }) => after && !after.kind);
  const verdicts = await Promise.all(
    written.map(({ path, before, after, copyOf, copiedFrom }) =>
      syntax.check(path, (copyOf ?? before)?.text, (after as Doc).text, copiedFrom),
    ),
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
  const failures = written.flatMap((file, n) => {
    const verdict = verdicts[n];
    return verdict.status === "broken" && !verdict.isUnsure ? failureOf(file, verdict.errors.slice(0, MAX_ERRORS)) : [];
  });
  const warnings = written.flatMap(({ name: path, lastStep: step = 0 }, n): Warning[] => {
    const verdict = verdicts[n];
    if (verdict.status !== "broken" || !verdict.isUnsure) return [];
    const [{ line, message }] = verdict.errors;
    return [
      { code: "W_SYNTAX", step, path, message: `${path} may not parse (line ${line + 1}: ${clip(message, 120)})` },
    ];
  });
  return { warnings, summary: parts.filter(Boolean).join(", ") || "not checked", failures };
}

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
