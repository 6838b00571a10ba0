// The amender that formats each new file, and each that its formatter would have left unchanged before the call.
import { dirname, extname } from "node:path";
import { displayPath } from "@multiedit/files";
import {
  Doc,
  type Formatted,
  type Formatter,
  few,
  NEEDS_TRUST,
  splicesBetween,
  stored,
  type WorkspaceChange,
} from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { draftedTexts } from "../drafted-texts.ts";
import type { SteppedChange } from "../planned-file.ts";
import { type Amender, amended, type Formatting, type Planning } from "./amender.ts";

/** How many files a formatter gets at a time, unless it says otherwise. */
const FILES_AT_A_TIME = 4;
/** Some formatters change their own output once more. */
const MAX_ROUNDS = 3;
const OTHER_TEXT: Formatted = { failure: "gave another text" };

/** A changed text file. */
type TextChange = SteppedChange & { readonly after: Doc };

/** A formatter that fails is passed over. */
export const format: Amender = async (change, planning) => {
  const { request, options, open } = planning;
  if (!options.formatterFor) return {};
  const jobs = await withFormatters(change, planning);
  const formatting: Formatting[] = [];
  const files: SteppedChange[] = [];
  const lastingFailures = new Map<string, Formatted>();

  async function formatOne(index: number): Promise<void> {
    const { file, formatter } = jobs[index];
    const { path } = file;
    if (request.literal || request.isPatch) {
      formatting[index] = { path, formatter: formatter.name, status: "literal" };
      return;
    }
    const result = lastingFailures.get(formatter.name) ?? (await layOut(file, formatter));
    const name = result.by ?? formatter.name;
    if ("failure" in result) {
      if (result.isLasting) lastingFailures.set(formatter.name, result);
      const status = result.failure === NEEDS_TRUST ? "untrusted" : "failed";
      formatting[index] = { path, formatter: name, status, failure: result.failure };
    } else if (!result.isSkipped) {
      formatting[index] = { path, formatter: name, status: "wasUntidy" in result ? "untidy" : "ok" };
      if (result.text !== file.after.raw) files[index] = reformatted(change, file, result.text);
    }
  }
  async function work(waiting: Iterable<number>): Promise<void> {
    for (const index of waiting) {
      await open.budget.yieldIfDue();
      await formatOne(index);
    }
  }
  const byCount = Map.groupBy(jobs.keys(), (index) => jobs[index].formatter.filesAtATime ?? FILES_AT_A_TIME);
  for (const [count, indices] of byCount) {
    const waiting = indices.values();
    await Promise.all(Array.from({ length: count }, () => work(waiting)));
  }

  const rewritten = formatting.filter((_, index) => files[index]);
  const amendments = Array.from(
    Map.groupBy(rewritten, ({ formatter }) => formatter),
    ([formatter, group]) => {
      const names = group.map(({ path }) => displayPath(open.cwd, path));
      return { step: 0, text: `formatted by ${formatter}: ${few(names, 3)}` };
    },
  );
  return { files: files.filter(Boolean), formatting: formatting.filter(Boolean), amendments };
};

/** Whether a step has changed a file's text, and that is neither a notebook nor a template. */
function isFormattable(file: SteppedChange): file is TextChange {
  const { path, before, after, origin } = file;
  if (!after || after.kind || after !== stored(after)) return false;
  return after.text !== (origin?.doc ?? before)?.text && !languageOf(path).isTemplate?.(after.text);
}

/** The changed files that have a formatter, without those that version control ignores. */
async function withFormatters(change: WorkspaceChange<SteppedChange>, { options, open }: Planning) {
  const pending = await draftedTexts(open.disk);
  for (const { path, after } of change.files) pending.set(path, after?.text);
  const byKind = new Map<string, Formatter | undefined>();
  const jobs: { file: TextChange; formatter: Formatter }[] = [];
  for (const file of change.files.filter(isFormattable)) {
    const kind = `${dirname(file.path)}\0${extname(file.path) || file.path}`;
    if (!byKind.has(kind)) byKind.set(kind, await options.formatterFor?.(file.path, { pending }));
    const formatter = byKind.get(kind);
    if (formatter) jobs.push({ file, formatter });
  }
  const ignored = await open.disk.ignored?.(jobs.map(({ file }) => file.path));
  return jobs.filter(({ file }) => !ignored?.has(file.path));
}

/** A file's text as its formatter wants it, or as it is if the file was never formatted. */
async function layOut(
  { path, before, after, origin }: TextChange,
  formatter: Formatter,
): Promise<Formatted & { wasUntidy?: true }> {
  const oldText = (origin?.doc ?? before)?.raw;
  const [ofOld, ofNew] = await Promise.all([
    oldText ? formatter.format(path, oldText) : undefined,
    formatter.format(path, after.raw),
  ]);
  if ("text" in ofNew && ofNew.text === after.raw) return ofNew;
  if (ofOld && "failure" in ofOld) return ofOld;
  if (ofOld && ofOld.text !== oldText) return { text: after.raw, by: ofOld.by, wasUntidy: true };

  let text = after.raw;
  let result = ofNew;
  for (let round = 0; "text" in result && result.text !== text; round++) {
    if (round === MAX_ROUNDS || !isAlike(after.raw, result.text)) return { ...OTHER_TEXT, by: result.by };
    text = result.text;
    result = await formatter.format(path, text);
  }
  return result;
}

/** Whether two texts have the same characters beyond ASCII and nearly the same letters and digits, as a text and its layout do. */
function isAlike(given: string, formatted: string): boolean {
  const surplus = new Map<string, number>();
  const count = (text: string, sign: number) => {
    const characters = text.toLowerCase().match(/[a-z\d]|[^\p{ASCII}\s]/gu) ?? [];
    for (const character of characters) surplus.set(character, (surplus.get(character) ?? 0) + sign);
    return characters.length;
  };
  const size = count(given, 1);
  count(formatted, -1);
  const differing = [...surplus].filter(([, difference]) => difference !== 0);
  const distance = differing.reduce((sum, [, difference]) => sum + Math.abs(difference), 0);
  return differing.every(([character]) => character <= "z") && distance <= Math.min(size / 2, 40 + size / 50);
}

/** The change that gives a file its formatter's text. Only a new file takes the formatter's line endings. */
function reformatted(
  change: WorkspaceChange<SteppedChange>,
  { path, before, after }: TextChange,
  raw: string,
): SteppedChange {
  const { text, crlf } = Doc.of(raw);
  const file = amended(change, path, splicesBetween(after.text, text));
  return { ...file, after: before ? file.after : new Doc(text, after.bom, crlf, after.encoding), wasShifted: true };
}
