// The cheapest way to make a known change with pi's own `edit` and `write`. No model would type so little.
import type { ToolCall } from "@multiedit/testkit";
import { diffLines, diffWords, type Splice } from "@multiedit/text";
import type { Files } from "./tasks/task.ts";
import { tokensOf } from "./tokenizer.ts";

/** What starting one more edit costs, in characters that could be retyped instead. */
const EDIT_OVERHEAD = 12;

/** Only the words that differ. */
function wordSplices(before: string, after: string): Splice[] {
  const [a, b] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  return diffLines(a, b).flatMap(({ aFrom, aTo, bFrom, bTo }) => {
    let at = a.slice(0, aFrom).join("").length;
    return diffWords(a.slice(aFrom, aTo).join(""), b.slice(bFrom, bTo).join("")).flatMap(({ kind, text }) => {
      const from = at;
      if (kind !== "added") at += text.length;
      return kind === "same" ? [] : { from, to: at, insert: kind === "added" ? text : "" };
    });
  });
}

/** The shortest span around `from` to `to` whose text occurs once. */
function uniqueSpan(text: string, from: number, to: number) {
  for (let extra = from === to ? 1 : 0; ; extra++) {
    for (let left = 0; left <= extra; left++) {
      const span = { from: Math.max(0, from - left), to: Math.min(text.length, to + extra - left) };
      const old = text.slice(span.from, span.to);
      if (old.trim() && text.indexOf(old) === text.lastIndexOf(old)) return span;
    }
  }
}

function edits(before: string, after: string) {
  const groups: Splice[] = [];
  const spanOf = ({ from, to }: Splice) => uniqueSpan(before, from, to);
  for (let splice of wordSplices(before, after)) {
    for (let last = groups.at(-1); last; last = groups.at(-1)) {
      if (splice.from - last.to > EDIT_OVERHEAD && spanOf(last).to <= spanOf(splice).from) break;
      const insert = last.insert + before.slice(last.to, splice.from) + splice.insert;
      splice = { from: last.from, to: splice.to, insert };
      groups.pop();
    }
    groups.push(splice);
  }
  return groups.map((splice) => {
    const { from, to } = spanOf(splice);
    const newText = before.slice(from, splice.from) + splice.insert + before.slice(splice.to, to);
    return { oldText: before.slice(from, to), newText };
  });
}

/** One call for each file that changes: the shortest unique replacements, or the whole file if that is cheaper. */
export function builtInCalls(before: Files, after: Files): ToolCall[] {
  return Object.entries(after).flatMap(([path, content]): ToolCall[] => {
    if (before[path] === content) return [];
    const write: ToolCall = ["write", { path, content }];
    const edit: ToolCall = path in before ? ["edit", { path, edits: edits(before[path], content) }] : write;
    return [tokensOf(JSON.stringify(edit)) < tokensOf(JSON.stringify(write)) ? edit : write];
  });
}
