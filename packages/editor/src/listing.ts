import { anchorOf, type Shown, versionOf } from "@multiedit/hashline";
import type { Doc, Span } from "@multiedit/text";
import { privateAmong } from "./private-files.ts";
import type { Activity, Call } from "./types.ts";

/** A line as `read` and the shell's views show it. */
export function labelled({ settings }: Call, doc: Doc, line: number): string {
  const text = doc.line(line);
  return `${settings.lineLabels === "numbers" ? line + 1 : anchorOf(line, text)}:${text}`;
}

/** Makes views of lines that the model asked to see. */
export async function recordShown(
  call: Call,
  files: readonly { path: string; doc: Doc; lines: readonly Span[] }[],
  how: Shown["how"] = "asked",
): Promise<Activity[]> {
  return recordViews(
    call,
    files.map(({ path, doc, lines }) => ({ event: { kind: "shown", path, version: versionOf(doc), lines, how }, doc })),
  );
}

/** Remembers views of files that the call did not change. The text of a private file stays out of the store. */
export async function recordViews(
  { conversation, script, cwd, files }: Call,
  views: readonly { readonly event: Shown; readonly doc: Doc }[],
): Promise<Activity[]> {
  const events = views.map(({ event }) => event);
  const secret = await privateAmong(conversation.hasStore ? events.map(({ path }) => path) : [], files);
  const docs = (arePrivate: boolean) =>
    views.filter(({ event }) => secret.has(event.path) === arePrivate).map(({ doc }) => doc);
  await conversation.record({ events, script, workspace: cwd }, docs(false), docs(true));
  return events.map(({ path, lines }) => ({ path, shown: lines }));
}
