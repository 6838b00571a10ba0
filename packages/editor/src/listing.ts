import { anchorOf, type Shown, versionOf } from "@multiedit/hashline";
import type { Doc, Span } from "@multiedit/text";
import type { Activity, Call } from "./types.ts";

/** A line as `read` and the shell's views show it. */
export function labelled({ settings }: Call, doc: Doc, line: number): string {
  const text = doc.line(line);
  return `${settings.lineLabels === "numbers" ? line + 1 : anchorOf(line, text)}:${text}`;
}

/** Makes views of lines that the model asked to see. */
export async function recordShown(
  { conversation, script }: Call,
  files: readonly { path: string; doc: Doc; lines: readonly Span[] }[],
  how: Shown["how"] = "asked",
): Promise<Activity[]> {
  const events = files.map(
    ({ path, doc, lines }): Shown => ({ kind: "shown", path, version: versionOf(doc), lines, how }),
  );
  await conversation.record(
    { events, script },
    files.map(({ doc }) => doc),
  );
  return files.map(({ path, lines }) => ({ path, shown: lines }));
}
