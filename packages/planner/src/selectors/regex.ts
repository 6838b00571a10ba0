// The `regex` selector: a JavaScript pattern, under a time limit.
import { createContext, Script } from "node:vm";
import { errorMessage } from "@multiedit/files";
import type { Span, Splice } from "@multiedit/text";
import { badRequest, isFailure, type StepFailure } from "../failures.ts";
import { LIMITS } from "../limits.ts";
import { place, type Query, type Selection } from "../selection.ts";

/** The time limit covers this much text, so that a large job is not taken for a runaway. */
const TEXT_PER_LIMIT = 4_000_000;
const MATCHES_PER_LIMIT = 200_000;

type Template = readonly (string | ((match: RegExpExecArray) => string | undefined))[];

let sandbox: { script: Script; context: { run?: () => void } } | undefined;

/** Whether `run` ends in time. It runs as a script, since only a script's time-out can stop a regular expression. */
function withinTime(run: () => void): boolean {
  sandbox ??= { script: new Script("run()"), context: createContext({}) };
  sandbox.context.run = run;
  try {
    sandbox.script.runInContext(sandbox.context, { timeout: LIMITS.regexMs });
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" || error instanceof RangeError)
      return false;
    throw error;
  } finally {
    sandbox.context.run = undefined;
  }
}

function parseTemplate(text: string, regex: RegExp): Template | StepFailure {
  // An empty alternative that comes first matches at once, and the result lists every group.
  const groups = new RegExp(`|${regex.source}`, regex.flags).exec("") as RegExpExecArray;
  const template: Template[number][] = [];
  for (const [index, part] of text.split(/(\$(?:[$&]|\d\d?|<[^<>\s]*>))/).entries()) {
    const name = part.slice(2, -1);
    // As in JavaScript, $10 is group 1 and a zero when there is no group 10.
    const digits = Number(part.slice(1)) < groups.length ? part.slice(1) : part[1];
    if (index % 2 === 0) template.push(part);
    else if (part === "$$") template.push("$");
    else if (part === "$&") template.push((match) => match[0]);
    else if (part[1] === "<" && groups.groups && name in groups.groups) template.push((match) => match.groups?.[name]);
    else if (Number(digits) > 0 && Number(digits) < groups.length)
      template.push((match) => match[Number(digits)], part.slice(1 + digits.length));
    else
      return badRequest(
        `\`new\` uses ${part}, a group that \`regex\` does not have; $& is the whole match and $$ a dollar sign`,
      );
  }
  return template;
}

/** Finds every match of the pattern, and fills in the groups of `new` for each. */
export async function select(
  query: Query,
  { regex: pattern, flags = "" }: { regex: string; flags?: string },
): Promise<Selection[] | StepFailure> {
  const { files, action, text, copied } = query;
  let regex: RegExp;
  try {
    regex = new RegExp(pattern, [...new Set(`${flags}g`)].join(""));
  } catch (error) {
    return badRequest(errorMessage(error));
  }
  const template = copied ? [text] : parseTemplate(text, regex);
  if (isFailure(template)) return template;

  const parts = files.map((file) => query.within?.get(file));
  const texts = files.map(({ content: { text: whole } }, n) => whole.slice(parts[n]?.from, parts[n]?.to));
  if (process.versions.bun) {
    const size = texts.reduce((sum, { length }) => sum + length, 1);
    const { rehearse } = await import("./regex-rehearsal.ts");
    if (!(await rehearse(regex, texts, LIMITS.regexMs * Math.ceil(size / TEXT_PER_LIMIT))))
      return { reason: "limit", limit: "regexMs" };
  }

  const scans = files.map((file, n) => ({
    file,
    start: parts[n]?.from ?? 0,
    size: texts[n].length,
    found: texts[n].matchAll(regex),
    matches: [] as Span[],
    splices: [] as Splice[],
  }));
  let [next, total] = [0, 0];
  const scanSome = () => {
    for (let size = 0, count = 0; next < scans.length && size < TEXT_PER_LIMIT; size += scans[next++].size) {
      const scan = scans[next];
      for (let item = scan.found.next(); !item.done; item = scan.found.next()) {
        const match = item.value;
        const span = { from: scan.start + match.index, to: scan.start + match.index + match[0].length };
        let insert = "";
        for (const part of template) insert += typeof part === "string" ? part : (part(match) ?? "");
        scan.matches.push(span);
        scan.splices.push(place(action, span, insert));
        total++;
        if (++count === MATCHES_PER_LIMIT) return;
      }
    }
  };
  while (next < scans.length) {
    if (!withinTime(scanSome)) return { reason: "limit", limit: "regexMs" };
    if (total > LIMITS.matches) return { reason: "limit", limit: "matches" };
  }
  const isCut = (whole: string, at: number) => (whole.codePointAt(at - 1) ?? 0) > 0xffff;
  const selections = scans.filter(({ matches }) => matches.length > 0);
  if (selections.length === 0 && query.suggest && (await matchesByLine(query, regex)))
    return { reason: "needs-multiline" };
  const splitsCharacter = selections.some(
    ({
      file: {
        content: { text: whole },
      },
      splices,
    }) => splices.some(({ from, to, insert }) => isCut(whole, from) || isCut(whole, to) || !insert.isWellFormed()),
  );
  if (splitsCharacter) return badRequest('`regex` matches half of a character such as an emoji; add the flag "u"');
  return selections.map(({ file, matches, splices }) => ({
    file,
    matches,
    splices,
    adjoin: action === "after" ? "left" : "right",
  }));
}

/** Whether a pattern that matched nothing would match if `^` and `$` meant the ends of lines. */
async function matchesByLine(query: Query, { source, flags, multiline }: RegExp): Promise<boolean> {
  if (multiline || !/[$^]/.test(source)) return false;
  const found = await select({ ...query, action: "delete", text: "" }, { regex: source, flags: `${flags}m` });
  return !isFailure(found) && found.length > 0;
}
