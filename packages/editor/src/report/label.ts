// Puts a label before a line.
import { anchorOf } from "@multiedit/hashline";
import type { Doc } from "@multiedit/text";
import type { EditorSettings } from "../settings.ts";

/** A line as `read` and the shell's views show it. */
export function labelled({ lineLabels }: EditorSettings, doc: Doc, line: number): string {
  const text = doc.line(line);
  return `${lineLabels === "numbers" ? line + 1 : anchorOf(line, text)}:${text}`;
}
