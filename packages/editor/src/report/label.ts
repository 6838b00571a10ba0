// Puts a label before a line.
import { anchorOf } from "@multiedit/hashline";
import type { Doc } from "@multiedit/text";
import type { Labels } from "../read/outcome.ts";
import type { EditorSettings } from "../settings.ts";

/** What stands before a line: `12#AB:`, `12:` or nothing. */
export function labelOf(labels: Labels, doc: Doc, line: number): string {
  if (labels === "none") return "";
  return `${labels === "numbers" ? line + 1 : anchorOf(line, doc.line(line))}:`;
}

/** A line as `read` and the shell's views show it. */
export const labelled = ({ lineLabels }: EditorSettings, doc: Doc, line: number): string =>
  labelOf(lineLabels, doc, line) + doc.line(line);
