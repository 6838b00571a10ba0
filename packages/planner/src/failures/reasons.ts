// The table of failures: each reason under its code, with the data that it needs and the words that a model gets.
import { clip, codePoint, type SideEffect } from "@multiedit/text";
import type { LIMITS } from "../limits.ts";
import { LIMIT, NOT_TEXT, noMatch, noServer, REPEAT, SEVERAL, SIDE_EFFECT, STALE, unplacedHunks } from "./words.ts";

type Detail = { detail: string };
type Found = { found: number };
type Named = { name: string };
type Candidates = { candidates: readonly string[] };
type Install = { install?: string };
type Unwritable = { character: string; encoding: string };

const namesOf = (names: readonly string[]) => names.map((name) => clip(name, 100)).join(", ");

const TABLE = {
  E_BAD_REQUEST: {
    "bad-request": ({ detail }: Detail) => `${clip(detail, 400)}.`,
    "bad-pattern": ({ detail }: Detail) =>
      `\`ast\` is not a valid pattern: ${clip(detail, 200)}. Write one complete expression or statement, with $A for a node and $$$A for a list.`,
    "would-overwrite":
      "the file exists, and the step could only create one: its selector is empty or missing, or its patch says that it is new. Give `old`, or send only `path` and `new` to overwrite the file.",
    "needs-replace":
      'the file exists. Set `action` to "replace" to overwrite it with the source, or to "after" to append.',
    "loses-extension": ({ name }: Named) =>
      `the file itself would be renamed to ${clip(name, 100)}, with no extension. Was \`symbol\`, \`old\` or \`json\` forgotten? If the file is meant, move it by \`source\`.`,
    unconfirmed: `every selector is empty, so the step would overwrite or delete the whole file. Fill one in. If the whole file is meant, the same step passes now.`,
    "no-grammar": ({ install }: Install) =>
      `no grammar for this file type, so \`ast\` cannot be used. Use \`old\` or \`regex\`${install ? `, or install one: ${install}` : "."}`,
    "no-symbols": ({ install }: Install) =>
      `symbols are not known for this file type. Use \`from\`/\`to\` or \`old\`${install ? `, or install its grammar: ${install}` : "."}`,
    "symbol-shares-line": ({ name }: Named) =>
      `${clip(name, 100)} shares a line or a statement with other code. Use \`old\`.`,
    "patch-incomplete":
      "the result does not have the hash in the diff's `index` line: the diff is cut off, was changed, or ignores whitespace. Send all of it, or leave that line out.",
    "side-effect": ({ name, why }: Omit<SideEffect, "at">) => SIDE_EFFECT[why](clip(name, 100)),
    "go-group": ({ name, why }: Named & { why: "depends-on-order" | "other-kind" }) =>
      why === "depends-on-order"
        ? `${clip(name, 100)} takes its value from iota or from the line before it. Move its whole group with \`from\`/\`to\`.`
        : `${clip(name, 100)} would land in a group of another kind. Put it beside a symbol outside that group.`,
    unfollowable: ({ detail }: Detail) => `${clip(detail, 500)}. \`literal: true\` moves the text alone.`,
    "past-margin": "`indent` would move a line past the margin. Shift by less, or select less.",
    "may-be-string":
      "this line may be inside a string, whose value would change. Select other lines; if it is in none, set `literal: true`.",
    "in-string": "new lines would land inside a string, above this line. Select all of the string, or use `old`.",
    "regroups-statement":
      "`wrap` would join this statement with another, cut it, or take it out of its body. Select whole statements, end new ones with a semicolon, and give a body braces.",
    "drops-comment": ({ found }: Found) =>
      `the rewrite would drop a comment in ${found} match(es). Capture it with $$$, or edit these places in earlier steps.`,
    unaccounted: ({ found, text }: Found & { text: string }) =>
      `${found} match(es) hold code that the pattern lacks and that would be lost, such as \`${clip(text.split("\n")[0], 40)}\`. Put it in the pattern of an earlier step, or edit these places there.`,
    regroups: ({ found }: Found) =>
      `in ${found} match(es) \`new\` would regroup the code in or around it, and parentheses cannot mend that. Match more around it, or edit these places in earlier steps.`,
    "leaves-hole": ({ found }: Found) =>
      `${found} match(es) cannot be deleted: other code would take their place, or none. Replace them, or edit these places in earlier steps.`,
    reversed: "the range is reversed: `to` is above `from`.",
    link: "this is a symbolic link, which is deleted or moved only with its folder. Use the shell.",
    occupied: "a file is already there. Delete it in an earlier step, or choose another name.",
    "server-declined": ({ detail }: Detail) =>
      `the language server does not rename this: ${clip(detail, 300).replace(/\.$/, "")}.`,
    "name-taken": ({ detail }: Detail) =>
      `the new name is in use: ${clip(detail, 300).replace(/\.$/, "")}. Choose another.`,
    "protected-folder": "the working folder, those above it and `.git` are never moved, copied or deleted.",
  },
  E_NO_FILE: {
    "missing-file": "no such file. Check the path; to create it, give only `path` and `new`.",
    "missing-source": "the source file does not exist. Check `source.path`; it defaults to the step's own path.",
    "no-files": "the glob matches no file. Ignored files are left out, and * does not cross folders: use **/.",
    "not-a-file": "not a regular file.",
    unreadable: ({ detail }: Detail) => `the file cannot be opened: ${clip(detail, 300)}`,
  },
  E_NOT_TEXT: {
    "not-text": `${NOT_TEXT}. It can only be moved, copied or deleted.`,
    unencodable: ({ character, encoding }: Unwritable) =>
      `the file is in ${encoding}, which cannot hold ${codePoint(character)}. Write it as an escape, or leave it out.`,
    "assumed-encoding": ({ character, encoding }: Unwritable) =>
      `the file is not UTF-8, and ${encoding} is only assumed, so ${codePoint(character)} could be written wrongly. Use an escape, or have the user name the setting \`encoding\`.`,
    redeclared: ({ encoding }: { encoding: string }) =>
      `the file would declare an encoding that its bytes are not in (${encoding}). To convert it, overwrite it whole.`,
  },
  E_NOT_FOUND: {
    "no-match": noMatch,
    "no-symbol": ({ name, candidates }: Named & Candidates) =>
      `no symbol is named ${clip(name, 100)}. ${candidates.length > 0 ? `Nearest: ${namesOf(candidates)}.` : "None was found at all; use `from`/`to` or `old`."}`,
    "needs-multiline":
      '`regex` matches nothing, since ^ and $ mean the ends of the file. For lines, add "m" to `flags`.',
    "json-missing": ({ detail }: Detail) => `${clip(detail, 300)}. Only a last key is created, never its parents.`,
    "hunk-missing": unplacedHunks,
    "hunk-partial": "the patch deletes this file, which holds more than the patch says:",
    "patch-applied": "the file already has what this patch makes: it seems to have been applied.",
  },
  E_COUNT: {
    count: ({ expected, found }: Found & { expected: number }) =>
      `found ${found} match(es), expected ${expected}. Select ${found > expected ? "more narrowly" : "more widely"}, or set \`count\` to ${found} or "all".`,
    several: ({ field, found }: Found & { field: string }) =>
      `\`${field}\` fits ${found} places. ${SEVERAL[field] ?? "Use an anchor, or more text."}`,
    "symbol-tie": ({ candidates, found, takes }: Found & Candidates & { takes?: "count" | "list" }) =>
      `\`symbol\` fits ${found}: ${namesOf(candidates)}. Use ${new Set(candidates).size > 1 ? "one of these names" : "`from`/`to` or one `path`"}${takes ? `, or ${takes === "count" ? "set `count`" : "several with commas"}` : ""}.`,
    "folder-count": ({ found }: Found) =>
      `this folder holds ${found} file(s). To delete it with all of them, set \`count\` to ${found ? `${found} or ` : ""}"all".`,
    "several-meanings": ({ name }: Named) =>
      `${clip(name, 100)} means more than one thing in these lines. Narrow the step by \`symbol\` or \`from\`/\`to\`.`,
    "hunk-ambiguous": unplacedHunks,
  },
  E_STALE: {
    "stale-reference": ({ reference, why }: { reference: string; why: keyof typeof STALE }) =>
      `${reference} ${STALE[why]}`,
    "changed-range": "someone else changed, added or removed lines in this range since it was shown. It now reads:",
    "rewritten-range":
      "an earlier call of yours rewrote lines in this range, and they have not been shown since. It now reads:",
    "changed-file": ({ vanished }: { vanished: readonly string[] }) =>
      [
        `someone else changed the file since you saw it. ${REPEAT}`,
        ...vanished.slice(0, 8).map((line) => `-${clip(line, 100)}`),
      ].join("\n"),
    indentation:
      "these lines were re-indented since they were shown, in no consistent way. Retry with these anchors and their indentation.",
  },
  E_UNSEEN: {
    unshown: ({
      excerpts,
      isExpired,
      reference,
    }: {
      reference: string;
      isExpired?: boolean;
      excerpts?: readonly unknown[];
    }) =>
      `${reference} ${isExpired ? "is from a view that is too old, and has been dropped" : "was never shown in this conversation"}.${excerpts?.length ? " Check it against these rows, then retry." : " The file is new in this call: select by text."}`,
    "unseen-range": `the range holds lines that you have not seen. ${REPEAT}`,
    "unseen-file": `this would overwrite text that you have not seen. ${REPEAT}`,
  },
  E_OVERLAP: {
    overlap: "an earlier step of this call already changes these lines. Merge the two steps.",
    "written-twice": ({ earlierStep }: { earlierStep: number }) =>
      `step ${earlierStep} already gives this file's whole text, which would be lost. Merge the two steps, or check the paths.`,
    "holds-moved":
      "an earlier step moved text into this file, and that would be lost. Put this step first, or add to the file.",
    "into-itself": "the target lies inside the source, which cannot go into itself.",
  },
  E_PASTED_ANCHORS: {
    "pasted-label":
      "`new` holds line labels that were shown for this file. Remove them, or set `literal: true` to write them.",
    "pasted-note":
      "`new` holds a paging note from `read`, so it may be only part of a file. Remove it, or set `literal: true`.",
  },
  E_PLACEHOLDER: {
    placeholder: ({ text }: { text: string }) =>
      `\`new\` has \`${clip(text, 80)}\` in place of code, which would be lost. Write the code out or select less; \`literal: true\` writes the comment.`,
  },
  E_SYNTAX: {
    "json-broken": ({ detail, format }: Detail & { format?: string }) =>
      `the file is not valid ${format ?? "JSON"} (${clip(detail, 200)}). Mend it with \`old\` first.`,
    "symbol-broken": ({ name }: Named) =>
      `the parser finds an error in or near ${clip(name, 100)}, so its end is not certain. Use \`from\`/\`to\` or \`old\`.`,
    unparsable: ({ found }: Found) =>
      `\`new\` would not parse in ${found} match(es). Mend it, edit these places in earlier steps, or set \`allowSyntaxErrors: true\`.`,
  },
  E_WRITE: {
    "read-only": "the file is read-only (it has no write bit).",
  },
  E_NO_SERVER: {
    "no-server": noServer,
    "server-wrong": "the language server proposed an edit that does not fit the text. Rename with `regex`.",
  },
  E_UNTRUSTED: {
    untrusted: noServer,
  },
  E_BLOCKED: {
    outside: ({ detail }: Detail) => `${clip(detail, 400)}.`,
    protected: "no step writes inside `.git`, or in this tool's own state.",
  },
  E_LIMIT: {
    limit: ({ limit }: { limit: keyof typeof LIMITS }) => LIMIT[limit],
    "parser-failed": "the file is nested too deeply, or is too large, for the parser. Use `old` or `regex`.",
  },
};

/** The kind of a failure, such as `E_STALE`. */
export type FailureCode = keyof typeof TABLE;

type ReasonsIn<Group> = {
  [Name in keyof Group]: { readonly reason: Name } & (Group[Name] extends (data: infer Data) => string
    ? Data
    : unknown);
}[keyof Group];

/** Why a step cannot run, as data. */
export type Reason = { [Code in FailureCode]: ReasonsIn<(typeof TABLE)[Code]> }[FailureCode];

/** The code that a reason falls under. */
export const codeOf = ({ reason }: Reason): FailureCode =>
  (Object.keys(TABLE) as FailureCode[]).find((code) => reason in TABLE[code]) as FailureCode;

/** Why a step failed and what to do about it, in one sentence or two. */
export function wordsFor(failure: Reason): string {
  const words = Reflect.get(TABLE[codeOf(failure)], failure.reason);
  return typeof words === "string" ? words : words(failure);
}
