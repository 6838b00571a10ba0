// Which names a change could have a bearing on, going by its lines alone. Most edits have none, and need no analysis.
import { type Doc, indentOf, type Span } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { FileEdit } from "../types.ts";

const MAX_LINES = 2000;
const WORD = /(?<![\p{L}\p{N}_$]|(?<!\.)\.)[\p{L}_$][\p{L}\p{N}_$]*/gu;
const PLAIN_STRING = /(?<![fFtT]|[fF][rR])(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/g;
/** The key of an object that opens on the same line. */
const KEY = /(?<=\{(?:[^{}()[\]]{0,200},)?\s*)[\w$]+(?=\s*:)/g;

/** Signs that can turn other lines into a comment or a string, or put them in another scope; and imports, in which order counts. */
const FAR_REACHING = /\/[/*]|\*\/|["']{3}|[`#{}]|\bimport\b.*/g;

/** Braces that close again with no others inside, and no declaration whose scope they would be. */
const CLOSED = /\{((?:(?!\b(?:let|const|class|function|type|interface|enum)\b)[^{}])*)\}/g;
const MAX_NESTING = 4;

/** What some lines have that bears on names beyond them. */
function reachOf(path: string, doc: Doc | undefined, { from, to }: Span): string {
  const lines = doc?.lines(from, to) ?? [];
  const indents = languageOf(path).layout.nestsByIndent ? [...new Set(lines.map(indentOf))] : [];
  let text = lines.join("\n");
  for (let depth = 0; depth < MAX_NESTING; depth++) text = text.replace(CLOSED, "$1");
  return [...(text.match(FAR_REACHING) ?? []), ...indents].join();
}

/** Whether a change may alter the meaning of lines other than its own. */
export const reachesFar = ({ path, before, after, hunks }: FileEdit): boolean =>
  hunks.some(
    ({ aFrom, aTo, bFrom, bTo }) =>
      aTo - aFrom + bTo - bFrom > MAX_LINES ||
      reachOf(path, before, { from: aFrom, to: aTo }) !== reachOf(path, after, { from: bFrom, to: bTo }),
  );

/** The words of some lines that may be variables: not properties, keys, strings or comments. Sorted. */
function variablesIn(path: string, doc: Doc | undefined, { from, to }: Span): string {
  const isScript = languageOf(path).family === "typescript";
  const lines = (doc?.lines(from, to) ?? []).map((line) => {
    // A quote in a template or in JSX text starts no string.
    const code = /[`<]/.test(line) ? line : line.replace(PLAIN_STRING, "").replace(isScript ? /\/\/.*/ : /#.*/, "");
    return isScript ? code.replace(KEY, "") : code;
  });
  return (lines.join("\n").match(WORD) ?? []).sort().join();
}

/** Whether a change may have added or removed a use or a declaration of some name. */
export const touchesNames = (file: FileEdit): boolean =>
  reachesFar(file) ||
  file.hunks.some(
    ({ aFrom, aTo, bFrom, bTo }) =>
      variablesIn(file.path, file.before, { from: aFrom, to: aTo }) !==
      variablesIn(file.path, file.after, { from: bFrom, to: bTo }),
  );

const DECLARING = new RegExp(
  [
    /\b(?:function\*?|class|def|fn|func|type|interface|enum|struct|trait|record|module|namespace)\s+(?:self\.)?([\w$]+)/,
    /^(?:(?:export|pub|declare)\s+)*(?:const|let|var|static)\s+([\w$]+)/,
    /^([\w$]+)\s*[:=]/,
    /(?<![.\w$])([\w$]+)\??\s*(?:<[^()]*>)?\(/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** The names that some of a change's removed lines seem to declare, and that none of its new ones do. */
export function seeminglyUndeclared({ before, after, hunks }: FileEdit): string[] {
  const declaredIn = (doc: Doc | undefined, from: number, to: number) =>
    (doc?.lines(from, Math.min(to, from + MAX_LINES)) ?? []).flatMap((line) =>
      Array.from(line.slice(0, 300).matchAll(DECLARING), (match) => match.slice(1).find(Boolean) as string),
    );
  const examined = hunks.slice(0, MAX_LINES);
  const added = new Set(examined.flatMap(({ bFrom, bTo }) => declaredIn(after, bFrom, bTo)));
  const removed = examined.flatMap(({ aFrom, aTo }) => declaredIn(before, aFrom, aTo));
  return removed.filter(
    (name) => !added.has(name) && !/^(if|for|while|switch|catch|with|function|return|func)$/.test(name),
  );
}
