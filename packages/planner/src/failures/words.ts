// The longer phrases of failures, for the table in `reasons.ts`.
import { clip, type Doc, few, type SideEffect } from "@multiedit/text";
import { LIMITS } from "../limits.ts";

const MIB = 1024 * 1024;
/** For a refusal that only asks for a look. */
export const REPEAT = "Once you have checked this, the same step passes.";

/** Why a file has no text. */
export const NOT_TEXT = "binary, or text that is neither UTF-8 nor in the setting `encoding`";

/** By the limit that was passed. */
export const LIMIT: Record<keyof typeof LIMITS, string> = {
  fileBytes: `over the limit of ${LIMITS.fileBytes / MIB} MiB a file. A glob can \`exclude\` it.`,
  callBytes: `over the limit of ${LIMITS.callBytes / MIB} MiB a call. Narrow the glob or split the call.`,
  files: `over the limit of ${LIMITS.files.toLocaleString("en")} changed files a call. Narrow the glob or split the call.`,
  steps: `over the limit of ${LIMITS.steps.toLocaleString("en")} steps a call. Split the call.`,
  matches: `over the limit of ${LIMITS.matches.toLocaleString("en")} matches a step.`,
  regexMs: `the call's patterns ran past the time limit of ${LIMITS.regexMs / 1000} s. Avoid nested repeats such as (a+)*.`,
};

/** What to do about several matches, by the field that has them. */
export const SEVERAL: Partial<Record<string, string>> = {
  old: "Add text from beside the one that is meant, or use `from` with an anchor.",
  json: "Name an element by its index; for a repeated key, use `from` with an anchor.",
};

/** By what a symbol would do to its neighbours. */
export const SIDE_EFFECT: Record<SideEffect["why"], (name: string) => string> = {
  neighbour: (name) =>
    `\`${name}\` would change its meaning: it would join other code, or gain or lose a comment or a docstring. Choose another place, or use \`from\`/\`to\`.`,
  value: (name) => `${name} would get another value. If that is meant, use \`old\` or \`from\`/\`to\`.`,
  hides: (name) =>
    `${name} is declared there already, and one would hide the other. Replace that one, or first delete or rename it.`,
  undeclared: (name) => `${name} would be no declaration in that place. Choose another.`,
  accessor(name) {
    const holder = name.slice(0, name.lastIndexOf(".") + 1);
    const member = name.slice(name.lastIndexOf(".") + 1);
    return `${name} has several accessors, and \`new\` lacks one. Give them all, or select \`${holder}get ${member}\` or \`${holder}set ${member}\`.`;
  },
};

/** By why a reference has no certain line. */
export const STALE = {
  changed: "was changed or removed by someone else since it was shown, or can no longer be told from a copy.",
  rewritten: "was rewritten or removed by an earlier call of yours.",
  renumbered: "is a number that an earlier call of yours moved, so it has two readings. Use an anchor.",
  "two-readings": "has been shown for two different lines. From now on it means the row below.",
  "other-text": "does not have the text given after its colon.",
  "other-hash": "does not match the file.",
};

/** Said of a step that seems to want other line endings. */
export const USE_EOL = 'selectors see only LF; to convert line endings, send {path, eol: "lf" or "crlf"}';

/** Something that a glob covers and the step passed over. */
export interface Skipped {
  readonly name: string;
  readonly why: keyof typeof SKIPPED;
}

const SKIPPED = {
  "not-text": "skipped (not text)",
  outside: "skipped (links out of the workspace)",
  "no-grammar": "skipped (no grammar for the pattern)",
  "no-symbols": "skipped (they hold the word, but their symbols are not known)",
  repository: "skipped (other repositories; a glob that starts inside one enters it)",
  "unused-exclude": "`exclude` left out nothing",
};

/** One line for each kind of thing that globs passed over. */
export const describeSkipped = (skipped: readonly Skipped[]): string[] =>
  Array.from(
    Map.groupBy(skipped, ({ why }) => why),
    ([why, alike]) =>
      `${SKIPPED[why]}: ${few([...new Set(alike.map(({ name }) => name))], why === "repository" ? 10 : 3)}`,
  );

/** The `regex` step that stands in for a rename. `holders` are the files that it would change, if there are several. */
export interface RenameByText {
  readonly scope: object;
  readonly name: string;
  readonly newName: string;
  readonly holders?: readonly { readonly name: string; readonly count: number }[];
}

/** For a rename with no server. A symbol's is shown as a `regex` step. */
export function noServer({ detail, byText }: { detail: string; byText?: RenameByText }) {
  if (!byText) return `${clip(detail, 400)}. To move it alone, use \`source\` with \`move\`.`;
  const step = {
    ...byText.scope,
    regex: /^\w+$/.test(byText.name)
      ? `\\b${byText.name}\\b`
      : `(?<![\\w$])${byText.name.replaceAll("$", "\\$")}(?![\\w$])`,
    new: byText.newName.replaceAll("$", "$$$$"),
    count: "all",
  };
  const counts = (byText.holders ?? []).map(({ name, count }) => `${name} (${count})`);
  const holders = counts.length > 0 ? ` The name is in ${few(counts, 12)}.` : "";
  return `${clip(detail, 400)}.${holders} By text, which also changes look-alikes: ${JSON.stringify(step)}`;
}

/** By the numbers of a file's hunks that have no place or several. `hasMark` says that one of the first has an `@@` text. */
export function unplacedHunks(hunks: { missing: number[]; ambiguous: number[]; hasMark: boolean }): string {
  const { missing, ambiguous, hasMark } = hunks;
  const sentences = [
    missing.length > 0 && `hunk ${few(missing, 20)} of this file matches nothing.`,
    hasMark && "An `@@` text must be a whole line below the chunk before it.",
    ambiguous.length > 0 && `hunk ${few(ambiguous, 20)} of this file fits several places; give it more context.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** For a selector that finds nothing. */
export function noMatch(miss: {
  field: string;
  files: number;
  isNarrowed?: boolean;
  excerpts?: readonly { doc: Doc }[];
}) {
  const doc = miss.excerpts?.[0]?.doc;
  const where = `${miss.files > 1 ? ` in ${miss.files} files` : ""}${miss.isNarrowed ? " within the lines that narrow it" : ""}`;
  const oldMac =
    doc?.lineCount === 1 && doc.text.includes("\r") ? " Its lines end in a lone CR, which is no line ending here." : "";
  return `\`${miss.field}\` matches nothing${where}.${oldMac}${doc ? " Nearest text:" : ""}`;
}
