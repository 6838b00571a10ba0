// Where each step wrote in a file, so that a result can speak of steps and not only of lines.
import type { Span } from "@multiedit/text";
import type { WorkingText } from "./working-text.ts";

const MAX_MARKS = 200;

/** A span of a file's original text that a step wrote on. */
export interface Mark extends Span {
  readonly step: number;
  /**
   * `typed`: the request spells out the new text; `quoted`: and the old. `derived`: a pattern made it. `shifted`: only
   * its indentation changed. `landed`: it came from a source. `left`: it was moved away.
   */
  readonly role: "typed" | "quoted" | "derived" | "shifted" | "landed" | "left";
  /** Set on the last mark of a step that has more places than are marked. */
  readonly isLast?: true;
}

/** Marks spans of a file's present text, before the step changes them. */
export function mark(
  file: { readonly marks: Mark[]; readonly content: WorkingText },
  step: number,
  role: Mark["role"],
  spans: readonly Span[],
): void {
  for (const [n, span] of spans.slice(0, MAX_MARKS).entries())
    file.marks.push({ ...file.content.log.origin(span), step, role, ...(n === MAX_MARKS - 1 && { isLast: true }) });
}
