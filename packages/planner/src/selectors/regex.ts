// The `regex` selector: a JavaScript pattern, under a time limit.
import { errorMessage, type Match, scan } from "@multiedit/files";
import type { Span, Splice } from "@multiedit/text";
import { badRequest, isFailure, type StepFailure } from "../failures/failure.ts";
import { cellSources } from "./cell-sources.ts";
import { place, type Query, type Selection } from "./selection.ts";

type Template = readonly (string | ((match: Match) => string | undefined))[];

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
    else if (part === "$&") template.push((match) => match.parts[0]);
    else if (part[1] === "<" && groups.groups && name in groups.groups) template.push((match) => match.groups?.[name]);
    else if (Number(digits) > 0 && Number(digits) < groups.length)
      template.push((match) => match.parts[Number(digits)], part.slice(1 + digits.length));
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

  const scans = files.map((file) => ({ file, matches: [] as Span[], splices: [] as Splice[] }));
  const parts = scans.flatMap((found) => {
    const within = query.within?.get(found.file);
    const sources = cellSources(found.file, within);
    const spans = sources ?? [within ?? { from: 0, to: found.file.content.length }];
    return spans.map((span) => ({ ...span, found, isCell: sources !== undefined }));
  });
  const texts = parts.map(({ found, from, to }) => found.file.content.text.slice(from, to));
  const limit = await scan(regex, texts, query.context.budget, (index, match) => {
    const { found, isCell, ...searched } = parts[index];
    const from = searched.from + match.index;
    // After a cell's last newline comes no line of its own, but a `# %%` line.
    if (isCell && regex.multiline && from === searched.to) return;
    const span = { from, to: from + (match.parts[0] as string).length };
    let insert = "";
    for (const part of template) insert += typeof part === "string" ? part : (part(match) ?? "");
    found.matches.push(span);
    found.splices.push(place(action, span, insert));
  });
  if (limit) return { reason: "limit", limit };
  const isCut = (whole: string, at: number) => (whole.codePointAt(at - 1) ?? 0) > 0xffff;
  const selections = scans.filter(({ matches }) => matches.length > 0);
  if (selections.length === 0 && query.context.suggest && (await matchesByLine(query, regex)))
    return { reason: "needs-multiline" };
  const splitsCharacter = selections.some(({ file: { content }, splices }) => {
    const whole = content.text;
    return splices.some(({ from, to, insert }) => isCut(whole, from) || isCut(whole, to) || !insert.isWellFormed());
  });
  if (splitsCharacter) return badRequest('`regex` matches half of a character such as an emoji; add the flag "u"');
  return selections.map((selection) => ({ ...selection, adjoin: action === "after" ? "left" : "right" }));
}

/** Whether a pattern that matched nothing would match if `^` and `$` meant the ends of lines. */
async function matchesByLine(query: Query, { source, flags, multiline }: RegExp): Promise<boolean> {
  if (multiline || !/[$^]/.test(source)) return false;
  const found = await select({ ...query, action: "delete", text: "" }, { regex: source, flags: `${flags}m` });
  return !isFailure(found) && found.length > 0;
}
