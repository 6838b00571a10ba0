import { extname } from "node:path";
import { type Failure, LIMITS } from "@multiedit/planner";
import type { SideEffect } from "@multiedit/text";
import { describeSkipped, USE_EOL } from "./steps.ts";
import { clip, codePoint, few } from "./text.ts";

const MIB = 1024 * 1024;
const REPEAT = "Once you have checked this, the same step passes.";

/** Why a file has no text. */
export const NOT_TEXT = "binary, or text that is neither UTF-8 nor in the setting `encoding`";

const LIMIT: Record<keyof typeof LIMITS, string> = {
  fileBytes: `over the limit of ${LIMITS.fileBytes / MIB} MiB a file. A glob can \`exclude\` it.`,
  callBytes: `over the limit of ${LIMITS.callBytes / MIB} MiB a call. Narrow the glob or split the call.`,
  files: `over the limit of ${LIMITS.files.toLocaleString("en")} changed files a call. Narrow the glob or split the call.`,
  steps: `over the limit of ${LIMITS.steps.toLocaleString("en")} steps a call. Split the call.`,
  matches: `over the limit of ${LIMITS.matches.toLocaleString("en")} matches a step.`,
  regexMs: `the call's patterns ran past the time limit of ${LIMITS.regexMs / 1000} s. Avoid nested repeats such as (a+)*.`,
};

const SEVERAL: Partial<Record<string, string>> = {
  old: "Add text from beside the one that is meant, or use `from` with an anchor.",
  json: "Name an element by its index; for a repeated key, use `from` with an anchor.",
};

const SIDE_EFFECT: Record<SideEffect["why"], (name: string) => string> = {
  neighbour: (name) =>
    `\`${name}\` would change its meaning: it would join other code, or gain or lose a comment or a docstring. Choose another place, or use \`from\`/\`to\`.`,
  value: (name) => `${name} would get another value. If that is meant, use \`old\` or \`from\`/\`to\`.`,
  hides: (name) =>
    `${name} is declared there already, and one would hide the other. Replace that one, or first delete or rename it.`,
  undeclared: (name) => `${name} would be no declaration in that place. Choose another.`,
  accessor(name) {
    const [holder, own] = [name.slice(0, name.lastIndexOf(".") + 1), name.slice(name.lastIndexOf(".") + 1)];
    return `${name} has several accessors, and \`new\` lacks one. Give them all, or select \`${holder}get ${own}\` or \`${holder}set ${own}\`.`;
  },
};

const STALE = {
  changed: "was changed or removed by someone else since it was shown, or can no longer be told from a copy.",
  rewritten: "was rewritten or removed by an earlier call of yours.",
  renumbered: "is a number that an earlier call of yours moved, so it has two readings. Use an anchor.",
  "two-readings": "has been shown for two different lines. From now on it means the row below.",
  "other-text": "does not have the text given after its colon.",
  "other-hash": "does not match the file.",
};

const asRegexStep = ({ path, name, newName }: { path: string; name: string; newName: string }) =>
  JSON.stringify({
    glob: `**/*${extname(path)}`,
    regex: `(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`,
    new: newName.replaceAll("$", "$$$$"),
    count: "all",
  });

const namesOf = (names: readonly string[]) => names.map((name) => clip(name, 100)).join(", ");

/** Why a step failed and what to do about it, in one sentence or two. */
export function explain(failure: Failure): string {
  if (failure.follows) return `needs what step ${failure.follows} makes.`;
  // The reason comes last: it may end in a colon, with rows below it.
  const asides = [...describeSkipped(failure.skipped ?? []), ...(failure.wantsEol ? [USE_EOL] : [])];
  return [...asides.map((note) => `(${note})`), reasonOf(failure)].join(" ");
}

function reasonOf(failure: Failure): string {
  switch (failure.reason) {
    case "bad-request":
      return `${clip(failure.detail, 400)}.`;
    case "bad-pattern":
      return `\`ast\` is not a valid pattern: ${clip(failure.detail, 200)}. Write one complete expression or statement, with $A for a node and $$$A for a list.`;
    case "unreadable":
      return `the file cannot be opened: ${clip(failure.detail, 300)}`;
    case "missing-file":
      return "no such file. Check the path; to create it, give only `path` and `new`.";
    case "missing-source":
      return "the source file does not exist. Check `source.path`; it defaults to the step's own path.";
    case "no-files":
      return "the glob matches no file. Ignored files are left out, and * does not cross folders: use **/.";
    case "not-a-file":
      return "not a regular file.";
    case "not-text":
      return `${NOT_TEXT}. It can only be moved, copied or deleted.`;
    case "unencodable":
      return `the file is in ${failure.encoding}, which cannot hold ${codePoint(failure.character)}. Write it as an escape, or leave it out.`;
    case "assumed-encoding":
      return `the file is not UTF-8, and ${failure.encoding} is only assumed, so ${codePoint(failure.character)} could be written wrongly. Use an escape, or have the user name the setting \`encoding\`.`;
    case "redeclared":
      return `the file would declare an encoding that its bytes are not in (${failure.encoding}). To convert it, overwrite it whole.`;
    case "patch-applied":
      return "the file already has what this patch makes: it seems to have been applied.";
    case "patch-incomplete":
      return "the result does not have the hash in the diff's `index` line: the diff is cut off, was changed, or ignores whitespace. Send all of it, or leave that line out.";
    case "read-only":
      return "the file is read-only (it has no write bit).";
    case "link":
      return "this is a symbolic link, which is deleted or moved only with its folder. Use the shell.";
    case "occupied":
      return "a file is already there. Delete it in an earlier step, or choose another name.";
    case "protected":
      return "no step writes inside `.git`, or in this tool's own state.";
    case "protected-folder":
      return "the working folder, those above it and `.git` are never moved, copied or deleted.";
    case "folder-count":
      return `this folder holds ${failure.found} file(s). To delete it with all of them, set \`count\` to ${failure.found ? `${failure.found} or ` : ""}"all".`;
    case "would-overwrite":
      return "the file exists, and the step could only create one: its selector is empty or missing, or its patch says that it is new. Give `old`, or send only `path` and `new` to overwrite the file.";
    case "unconfirmed":
      return `every selector is empty, so the step would overwrite or delete the whole file. Fill one in. If the whole file is meant, the same step passes now.`;
    case "no-grammar":
      return `no grammar for this file type, so \`ast\` cannot be used. Use \`old\` or \`regex\`${failure.install ? `, or install one: ${failure.install}` : "."}`;
    case "no-symbols":
      return `symbols are not known for this file type. Use \`from\`/\`to\` or \`old\`${failure.install ? `, or install its grammar: ${failure.install}` : "."}`;
    case "no-symbol":
      return `no symbol is named ${clip(failure.name, 100)}. ${failure.candidates.length > 0 ? `Nearest: ${namesOf(failure.candidates)}.` : "None was found at all; use `from`/`to` or `old`."}`;
    case "symbol-tie":
      return `\`symbol\` fits ${failure.found}: ${namesOf(failure.candidates)}. Use ${new Set(failure.candidates).size > 1 ? "one of these names" : "`from`/`to` or one `path`"}, or set \`count\`.`;
    case "symbol-broken":
      return `the parser finds an error in or near ${clip(failure.name, 100)}, so its end is not certain. Use \`from\`/\`to\` or \`old\`.`;
    case "symbol-shares-line":
      return `${clip(failure.name, 100)} shares a line or a statement with other code. Use \`old\`.`;
    case "side-effect":
      return SIDE_EFFECT[failure.why](clip(failure.name, 100));
    case "go-group":
      return failure.why === "leans"
        ? `${clip(failure.name, 100)} takes its value from iota or from the line before it. Move its whole group with \`from\`/\`to\`.`
        : `${clip(failure.name, 100)} would land in a group of another kind. Put it beside a symbol outside that group.`;
    case "holds-moved":
      return "an earlier step moved text into this file, and that would be lost. Put this step first, or add to the file.";
    case "past-margin":
      return "`indent` would move a line past the margin. Shift by less, or select less.";
    case "parser-failed":
      return "the file is nested too deeply, or is too large, for the parser. Use `old` or `regex`.";
    case "drops-comment":
      return `the rewrite would drop a comment in ${failure.found} match(es). Capture it with $$$, or edit these places in earlier steps.`;
    case "unaccounted":
      return `${failure.found} match(es) hold code that the pattern lacks and that would be lost, such as \`${clip(failure.text.split("\n")[0], 40)}\`. Put it in the pattern of an earlier step, or edit these places there.`;
    case "regroups":
      return `in ${failure.found} match(es) \`new\` would regroup the code in or around it, and parentheses cannot mend that. Match more around it, or edit these places in earlier steps.`;
    case "unparsable":
      return `\`new\` would not parse in ${failure.found} match(es). Mend it, edit these places in earlier steps, or set \`allowSyntaxErrors: true\`.`;
    case "leaves-hole":
      return `${failure.found} match(es) cannot be deleted: other code would take their place, or none. Replace them, or edit these places in earlier steps.`;
    case "outside":
      return `${clip(failure.detail, 400)}.`;
    case "hunk-missing":
    case "hunk-ambiguous":
      return [
        failure.missing.length > 0 && `hunk ${few(failure.missing, 20)} of this file matches nothing.`,
        failure.hasMark && "An `@@` text must be a whole line below the chunk before it.",
        failure.ambiguous.length > 0 &&
          `hunk ${few(failure.ambiguous, 20)} of this file fits several places; give it more context.`,
      ]
        .filter(Boolean)
        .join(" ");
    case "hunk-partial":
      return "the patch deletes this file, which holds more than the patch says:";
    case "no-server":
    case "untrusted":
      return `${clip(failure.detail, 400)}.${failure.byText ? ` By text, which also changes look-alikes: ${asRegexStep(failure.byText)}` : " To move it alone, use `source` with `move`."}`;
    case "server-declined":
      return `the language server does not rename this: ${clip(failure.detail, 300).replace(/\.$/, "")}.`;
    case "server-wrong":
      return "the language server proposed an edit that does not fit the text. Rename with `regex`.";
    case "name-taken":
      return `the new name is in use: ${clip(failure.detail, 300).replace(/\.$/, "")}. Choose another.`;
    case "several-meanings":
      return `${clip(failure.name, 100)} means more than one thing in these lines. Narrow the step by \`symbol\` or \`from\`/\`to\`.`;
    case "placeholder":
      return `\`new\` has \`${clip(failure.text, 80)}\` in place of code, which would be lost. Write the code out or select less; \`literal: true\` writes the comment.`;
    case "needs-multiline":
      return '`regex` matches nothing, since ^ and $ mean the ends of the file. For lines, add "m" to `flags`.';
    case "reversed":
      return "the range is reversed: `to` is above `from`.";
    case "indentation":
      return "these lines were re-indented since they were shown, in no consistent way. Retry with these anchors and their indentation.";
    case "overlap":
      return "an earlier step of this call already changes these lines. Merge the two steps.";
    case "into-itself":
      return "the target lies inside the source, which cannot go into itself.";
    case "pasted-label":
      return "`new` holds line labels that were shown for this file. Remove them, or set `literal: true` to write them.";
    case "pasted-note":
      return "`new` holds a paging note from `read`, so it may be only part of a file. Remove it, or set `literal: true`.";
    case "json-missing":
      return `${clip(failure.detail, 300)}. Only a last key is created, never its parents.`;
    case "json-broken":
      return `the file is not valid ${failure.format ?? "JSON"} (${clip(failure.detail, 200)}). Mend it with \`old\` first.`;
    case "no-match": {
      const doc = failure.excerpts?.[0]?.doc;
      const oldMac =
        doc?.lineCount === 1 && doc.text.includes("\r")
          ? " Its lines end in a lone CR, which is no line ending here."
          : "";
      return `\`${failure.field}\` matches nothing${failure.files > 1 ? ` in ${failure.files} files` : ""}${failure.isNarrowed ? " within the lines that narrow it" : ""}.${oldMac}${doc ? " Nearest text:" : ""}`;
    }
    case "count":
      return `found ${failure.found} match(es), expected ${failure.expected}. Select ${failure.found > failure.expected ? "more narrowly" : "more widely"}, or set \`count\` to ${failure.found} or "all".`;
    case "several":
      return `\`${failure.field}\` fits ${failure.found} places. ${SEVERAL[failure.field] ?? "Use an anchor, or more text."}`;
    case "unshown":
      return `${failure.reference} ${failure.isExpired ? "is from a view that is too old, and has been dropped" : "was never shown in this conversation"}.${failure.excerpts?.length ? " Check it against these rows, then retry." : " The file is new in this call: select by text."}`;
    case "stale-reference":
      return `${failure.reference} ${STALE[failure.why]}`;
    case "changed-range":
      return "someone else changed, added or removed lines in this range since it was shown. It now reads:";
    case "rewritten-range":
      return "an earlier call of yours rewrote lines in this range, and they have not been shown since. It now reads:";
    case "unseen-range":
      return `the range holds lines that you have not seen. ${REPEAT}`;
    case "unseen-file":
      return `this would overwrite text that you have not seen. ${REPEAT}`;
    case "changed-file":
      return [
        `someone else changed the file since you saw it. ${REPEAT}`,
        ...failure.vanished.slice(0, 8).map((line) => `-${clip(line, 100)}`),
      ].join("\n");
    case "limit":
      return LIMIT[failure.limit];
  }
}
