// The `read` tool: which lines are wanted, and how a page of them is shown.
import { displayPath, errorMessage, locate } from "@multiedit/files";
import { parseReference } from "@multiedit/hashline";
import { LIMITS } from "@multiedit/planner";
import { Doc, mergeSpans, type Span, spansOfLines } from "@multiedit/text";
import type { Call } from "./call.ts";
import { labelled } from "./report/label.ts";
import { clip } from "./report/text.ts";
import { type ReadArguments, type ReadWindow, repairRead } from "./tools.ts";
import type { Activity, ErrorCode } from "./types.ts";

// pi's own caps.
const MAX_LINES = 2000;
const MAX_BYTES = 50 * 1024;
const DEFAULT_WINDOW = 50;
const DEFAULT_RADIUS = 25;
const MAX_BLOCKS = 3;

/** How a read ended. */
export type ReadOutcome =
  | {
      readonly ok: true;
      readonly text: string;
      /** The lines as they are on disk. For a script, all that it asked for, whatever the caps. */
      readonly plain: string;
      readonly path: string;
      readonly doc: Doc;
      readonly activity: readonly Activity[];
    }
  /** With `path`, the file is there but is not text that can be anchored: the host may show it its own way. */
  | { readonly ok: false; readonly text: string; readonly code: ErrorCode; readonly path?: string };

const failure = (code: ErrorCode, message: string, path?: string): ReadOutcome => ({
  ok: false,
  code,
  text: `[${code}] ${message}`,
  path,
});

/** Runs the arguments of a `read` call, and records the lines that it shows as a view. */
export async function read(call: Call, sent: unknown): Promise<ReadOutcome> {
  const request = repairRead(sent);
  if (typeof request === "string") return failure("E_BAD_REQUEST", `${request}.`);
  const { files, cwd } = call;
  const name = clip(request.path, 300);
  let path: string;
  let doc: Doc | undefined;
  try {
    path = await files.realPath(await locate(files, cwd, request.path));
    const info = await files.stat(path);
    if (info?.kind !== "file") return failure("E_NO_FILE", `${name}: ${info ? "not a regular file" : "no such file"}.`);
    if (info.size > LIMITS.fileBytes)
      return failure(
        "E_LIMIT",
        `${name} is over the limit of 64 MiB a file, so it has no anchors and cannot be edited.`,
        path,
      );
    doc = Doc.decode(await files.read(path));
  } catch (error) {
    return failure("E_NO_FILE", `${name} cannot be opened: ${errorMessage(error)}`);
  }
  if (!doc) return failure("E_NOT_TEXT", `${name} is not UTF-8 text, so it has no anchors and cannot be edited.`, path);

  const wanted = wantedLines(call, request, path, doc);
  if (typeof wanted === "string") return failure("E_BAD_REQUEST", wanted);
  const { text, shown } = await page(call, path, doc, wanted, request);
  const given = call.script === undefined ? shown : wanted;
  const plain = given.map(({ from, to }) => rawText(doc, from, to)).join("");
  const activity = await call.recordShown([{ path, doc, lines: given }], request.raw ? "text" : "asked");
  return { ok: true, text, plain, path, doc, activity };
}

function rawText(doc: Doc, from: number, to: number): string {
  return to - from === doc.lineCount
    ? doc.raw
    : Array.from({ length: to - from }, (_, n) => doc.rawLine(from + n)).join("");
}

function wantedLines(
  { views }: Call,
  { offset, limit, windows = [] }: ReadArguments,
  path: string,
  doc: Doc,
): Span[] | string {
  const all: ReadWindow[] =
    windows.length > 0 && !offset && !limit ? windows : [{ offset, limit: limit ?? doc.lineCount }, ...windows];
  const spans: Span[] = [];
  for (const { offset: first = 1, limit: count = DEFAULT_WINDOW, around, radius = DEFAULT_RADIUS } of all) {
    if (around === undefined) {
      spans.push({ from: first - 1, to: first - 1 + count });
      continue;
    }
    const reference = parseReference(around);
    if (!reference || reference.line < 0)
      return `\`around\` takes an anchor such as 12#AB, not ${JSON.stringify(clip(around, 80))}.`;
    // Reading does no harm, so a stale anchor shows the place where its line was.
    const found = views.sight(path, doc).resolve(reference, { trustHash: true });
    const line = "why" in found ? found.near[0].from : found.line;
    spans.push({ from: Math.max(0, line - radius), to: line + radius + 1 });
  }
  const merged = mergeSpans(spans.map(({ from, to }) => ({ from, to: Math.min(to, doc.lineCount) })));
  return merged.length > 0 || (spans[0].from === 0 && doc.lineCount === 0)
    ? merged
    : `Line ${spans[0].from + 1} is beyond the end of the file (${doc.lineCount} lines total).`;
}

async function page(call: Call, path: string, doc: Doc, wanted: readonly Span[], { raw }: ReadArguments) {
  if (doc.lineCount === 0) return { text: "[The file is empty.]", shown: [] };
  const sections: string[] = [];
  const shown: number[] = [];
  let [count, bytes, next] = [0, 0, 0];
  for (const { from, to } of wanted) {
    const rows: string[] = [];
    for (next = from; next < to && count < MAX_LINES; next++, count++) {
      const size = Buffer.byteLength(doc.line(next));
      const isHuge = size > MAX_BYTES;
      const row = isHuge
        ? `[Line ${next + 1} is ${Math.round(size / 1024)}KB, over the 50KB limit, and is not shown. Edit it with \`old\` or \`regex\`.]`
        : raw
          ? doc.line(next)
          : labelled(call.settings, doc, next);
      bytes += (isHuge ? row.length : size + row.length - doc.line(next).length) + 1;
      if (bytes > MAX_BYTES && count > 0) break;
      rows.push(row);
      if (!isHuge) shown.push(next);
    }
    if (rows.length === doc.lineCount) sections.push(rows.join("\n"));
    else if (rows.length > 0) sections.push([await note(call, path, doc, { from, to: next }), ...rows].join("\n"));
    if (next < to) break;
  }
  const isCut = next < wanted[wanted.length - 1].to;
  if (isCut || (wanted.length === 1 && next < doc.lineCount)) sections.push(`[Use offset=${next + 1} to continue.]`);
  return { text: sections.join("\n\n"), shown: spansOfLines(shown) };
}

async function note({ cwd, syntax, settings }: Call, path: string, doc: Doc, { from, to }: Span): Promise<string> {
  const blocks = (settings.selectionRange && (await syntax?.blocksAround(path, doc.text, from))) || [];
  const inner = blocks.at(-1);
  const labels = blocks
    .slice(-MAX_BLOCKS)
    .map(({ label }) => label)
    .join(" > ");
  const inside = inner ? `; ${to > inner.to ? "starts in" : "in"} ${labels} (span ${inner.from + 1}-${inner.to})` : "";
  return `[${displayPath(cwd, path)} (lines ${from + 1}-${to} of ${doc.lineCount} total${inside})]`;
}
