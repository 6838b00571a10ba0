// The verdict on types, and `W_TYPE` for the errors that a change has brought.
import { displayPath } from "@multiedit/files";
import { draftedTexts } from "@multiedit/planner";
import type { TypeFault, TypeReport } from "@multiedit/renamer";
import { few } from "@multiedit/text";
import type { Call } from "../call.ts";
import { describeTypeErrors } from "../report/type-errors.ts";
import { type Finding, type Proposal, trustAdvice } from "./check.ts";

/** A check that takes longer than this says that it is running. */
const PROGRESS_MS = 1000;

/** Asks the checkers. `isWritten` says whether the disk has the change. Undefined if none applies. */
export async function typeReportOn(
  call: Call,
  proposal: Proposal,
  isWritten: boolean,
): Promise<TypeReport | undefined> {
  const files = proposal.files.filter(({ before, after }) => !before?.kind && !after?.kind);
  const checker = await call.checkerFor?.(files.map(({ path }) => path));
  if (!checker) return undefined;
  const { signal, settings, onProgress } = call;
  const timer = setTimeout(() => onProgress?.("checking types"), PROGRESS_MS);
  const drafted = await draftedTexts(call.files);
  const report = await checker.typeErrors({
    files,
    drafted,
    isWritten,
    signal,
    timeLimitMs: settings.checkSeconds * 1000,
  });
  clearTimeout(timer);
  return report.applies ? report : undefined;
}

/** Words a report. An error that one of the `earlier` findings has named is counted, and not shown again. */
export async function findingsOf(
  call: Call,
  proposal: Proposal,
  report: TypeReport,
  earlier: readonly Finding[],
): Promise<Finding[]> {
  const { newErrors, gaps } = report;
  const reasons = few([...new Set(gaps.map(({ reason }) => reason))], 3);
  const count = `${newErrors.length} new error${newErrors.length === 1 ? "" : "s"}`;
  let verdict = gaps.length > 0 ? `not checked (${reasons})` : "ok";
  if (newErrors.length > 0) verdict = gaps.length > 0 ? `${count}, maybe more (${reasons})` : count;

  const told = new Set(earlier.flatMap(({ warning, names = [] }) => names.map((name) => `${warning?.path} ${name}`)));
  const isTold = ({ path, doc, from, to }: TypeFault) =>
    told.has(`${displayPath(call.cwd, path)} ${doc.text.slice(from, to)}`);
  const untold = newErrors.filter((error) => !isTold(error));
  const advice = gaps.map((gap): Finding => (gap.needsTrust ? trustAdvice(call) : { advice: gap.advice }));
  return [{ summary: `types: ${verdict}` }, ...advice, ...(await describeTypeErrors(call, proposal, untold))];
}
