// A file's changed lines as the rows of a result.
import { anchorOf } from "@multiedit/hashline";
import { clip, type Doc, diffWords, type Hunk, head, pairLines, tail, type WordPart } from "@multiedit/text";
import { lostInvisibles } from "./invisibles.ts";

/** A longer line is cut. */
export const MAX_ROW = 400;
const KEPT_AROUND = 40;
/** No result has room for more of one hunk. */
const MAX_PAIRED = 100;

/** One line of a file in a result, or a mark in place of some. */
export interface Row {
  /** The row, and below it any that names an invisible character which it lost. */
  readonly lines: readonly string[];
  /** Its line in the new text, unless it was removed. */
  readonly line?: number;
  /** Whether the whole line can be read from the row. Only then has the model seen it. */
  readonly whole: boolean;
}

/** A changed line. */
interface DiffRow extends Row {
  /** Equal for rows that make the same change. */
  readonly change: string;
  /** Whether only its indentation changed. */
  readonly isShift?: boolean;
}

/** A row that shows no present line. */
export const note = (text: string): Row => ({ lines: [text], whole: false });

/** How many rows some hunks take. */
export const heightOf = (hunks: readonly Hunk[]): number =>
  hunks.reduce((sum, { aFrom, aTo, bFrom, bTo }) => sum + Math.max(aTo - aFrom, bTo - bFrom), 0);

function marked({ kind, text }: WordPart): string {
  if (kind === "same") return text;
  return kind === "removed" ? `[-${text}-]` : `{+${text}+}`;
}

function shortened(parts: readonly WordPart[]): string {
  const cut = parts.map(({ kind, text }, index) => {
    if (kind !== "same") return marked({ kind, text: clip(text, MAX_ROW / 4) });
    if (text.length <= 2 * KEPT_AROUND) return text;
    return `${index > 0 ? head(text, KEPT_AROUND) : ""}…${index < parts.length - 1 ? tail(text, KEPT_AROUND) : ""}`;
  });
  return clip(cut.join(""), MAX_ROW);
}

/** The rows of one hunk, made as they are asked for. */
export function* diffRows(before: Doc, after: Doc, { aFrom, aTo, bFrom, bTo }: Hunk): Generator<DiffRow> {
  const removed = before.lines(aFrom, Math.min(aTo, aFrom + MAX_PAIRED));
  const added = after.lines(bFrom, Math.min(bTo, bFrom + MAX_PAIRED));
  for (const pair of pairLines(removed, added)) {
    const oldText = pair.removed === undefined ? undefined : removed[pair.removed];
    if (pair.added === undefined) {
      const lost = added.length > 0 ? lostInvisibles(oldText ?? "", added.join("\n")) : [];
      yield { lines: [`-${clip(oldText ?? "", MAX_ROW / 2)}`, ...lost], whole: false, change: `-${oldText}` };
      continue;
    }
    const line = bFrom + pair.added;
    const text = added[pair.added];
    const anchor = anchorOf(line, text);
    if (oldText === undefined) {
      yield { lines: [`+${anchor}:${clip(text, MAX_ROW)}`], line, whole: text.length <= MAX_ROW, change: `+${text}` };
      continue;
    }
    const parts = diffWords(oldText, text, { keepsNumbers: true });
    const full = parts.map(marked).join("");
    const whole = text.length <= MAX_ROW && full.length <= 2 * MAX_ROW;
    const lost = lostInvisibles(oldText, text);
    const isShift = lost.length === 0 && oldText.trimStart() === text.trimStart();
    const change = [...parts.filter(({ kind }) => kind !== "same").map(marked), ...lost].join("");
    yield { lines: [`~${anchor}:${whole ? full : shortened(parts)}`, ...lost], line, whole, change, isShift };
  }
}
