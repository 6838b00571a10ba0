// The `read` tool: which lines are wanted, and how a page of them is shown.
import { displayPath, errorCode, errorMessage, locate, OUTSIDE } from "@multiedit/files";
import { parseReference } from "@multiedit/hashline";
import { LIMITS, NOT_TEXT } from "@multiedit/planner";
import {
  clip,
  type Doc,
  isNotebookPath,
  mergeSpans,
  Notebook,
  printable,
  type Span,
  spansOfLines,
  stored,
} from "@multiedit/text";
import { hasSymbols } from "@multiedit/text/languages";
import { type Call, viewOf } from "../call.ts";
import { encodingNotes } from "../report/encodings.ts";
import { lineNumbers } from "../report/text.ts";
import { type ReadArguments, type ReadWindow, repairRead } from "../tools.ts";
import { failure, MAX_LINES, type ReadOutcome } from "./outcome.ts";
import { describeControls, paragraphAt, rowAt } from "./rows.ts";
import { readSymbols } from "./symbols.ts";

const DEFAULT_WINDOW = 50;
const DEFAULT_RADIUS = 25;
const MAX_BLOCKS = 3;

/** Runs the arguments of a `read` call, and records the lines that it shows as a view. */
export async function read(call: Call, sent: unknown): Promise<ReadOutcome> {
  const request = repairRead(sent);
  if (typeof request === "string") return failure("E_BAD_REQUEST", `${request}.`);
  if (request.glob) return readSymbols(call, request);
  const { files, cwd } = call;
  const name = clip(request.path, 300);
  let path: string;
  let doc: Doc;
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
    doc = call.decode(path, { bytes: await files.read(path) });
  } catch (error) {
    return failure(
      errorCode(error) === OUTSIDE ? "E_BLOCKED" : "E_NO_FILE",
      `${name} cannot be opened: ${errorMessage(error)}`,
    );
  }
  if (doc.kind) {
    const kind = doc.bytes.includes(0) ? "binary" : NOT_TEXT;
    return failure(
      "E_NOT_TEXT",
      `${name} is ${kind}: ${doc.bytes.length} bytes. It can be moved, copied or deleted.`,
      path,
    );
  }

  if (request.symbol || request.outline) return readSymbols(call, request, { path, name: displayPath(cwd, path), doc });
  const isJson = doc instanceof Notebook && (request.raw || call.script !== undefined);
  if (isJson) doc = stored(doc);
  const damage = isNotebookPath(path) && !isJson && !(doc instanceof Notebook) && doc.text && Notebook.read(doc);
  const warning = damage
    ? `[This notebook is damaged, and is shown and edited as text: ${printable(String(damage))}]\n`
    : "";
  const wanted = wantedLines(call, request, path, doc);
  if (typeof wanted === "string") return failure("E_BAD_REQUEST", wanted);
  const { text, shown, cut } = await page(call, path, doc, wanted, request);
  const given = call.script === undefined ? shown : wanted;
  const plain = given.map(({ from, to }) => rawText(doc, from, to)).join("");
  // A notebook's views are of its cells.
  const activity = await call.recordViews(
    isJson ? [] : [viewOf({ path, doc }, given, cut, request.raw ? "text" : "asked")],
  );
  return { ok: true, text: warning + text, plain, path, doc, activity };
}

function rawText(doc: Doc, from: number, to: number): string {
  return to - from === doc.lineCount && doc === stored(doc)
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
    const found = views.sight(path, doc).resolve(reference, true);
    const line = "why" in found ? found.near[0].from : found.line;
    spans.push({ from: Math.max(0, line - radius), to: line + radius + 1 });
  }
  const merged = mergeSpans(spans.map(({ from, to }) => ({ from, to: Math.min(to, doc.lineCount) })));
  return merged.length > 0 || (spans[0].from === 0 && doc.lineCount === 0)
    ? merged
    : `Line ${spans[0].from + 1} is beyond the end of the file (${doc.lineCount} lines total).`;
}

async function page(call: Call, path: string, doc: Doc, wanted: readonly Span[], { raw }: ReadArguments) {
  if (doc.lineCount === 0) return { text: "[The file is empty.]", shown: [], cut: [] };
  const sections: string[] = [];
  const shown: number[] = [];
  const cut: number[] = [];
  let count = 0;
  let bytes = 0;
  let next = 0;
  for (const { from, to } of wanted) {
    const rows: string[] = [];
    for (next = from; next < to && count < MAX_LINES; count++) {
      const row = rowAt(call, path, doc, next, { raw });
      bytes += Buffer.byteLength(row.text) + 1;
      if (bytes > call.pageBytes && count > 0) break;
      rows.push(row.text);
      if (row.whole) shown.push(next);
      else cut.push(next);
      next = Math.min(to, row.to);
    }
    const isPart = rows.length > 0 && next - from < doc.lineCount;
    const heading = isPart ? [await note(call, path, doc, { from, to: next })] : [];
    if (rows.length > 0) sections.push([...heading, ...rows].join("\n"));
    bytes += Buffer.byteLength(heading.join());
    if (next < to) break;
  }
  const lines = spansOfLines(shown);
  sections.push(...describeControls(doc, lines));
  const isCut = next < wanted[wanted.length - 1].to;
  const advice = isCut && hasSymbols(path) && call.advice("[`outline: true` maps the whole file.]");
  if (advice) sections.push(advice);
  if (isCut || (wanted.length === 1 && next < doc.lineCount)) sections.push(`[Use offset=${next + 1} to continue.]`);
  const encoding = encodingNotes([{ name: displayPath(call.cwd, path), doc }]).map((line) => `[${line}]\n`);
  return { text: encoding + sections.join("\n\n"), shown: lines, cut };
}

async function note({ cwd, syntax, settings }: Call, path: string, doc: Doc, { from, to }: Span): Promise<string> {
  const blocks = (settings.selectionRange && (await syntax?.blocksAround(path, doc.text, from))) || [];
  const inner = blocks.at(-1);
  const labels = blocks
    .slice(-MAX_BLOCKS)
    .map(({ label }) => label)
    .join(" > ");
  const inside = inner ? `; ${to > inner.to ? "starts in" : "in"} ${labels} (span ${inner.from + 1}-${inner.to})` : "";
  const first = settings.selectionRange ? paragraphAt(path, doc, from) : undefined;
  const last = settings.selectionRange ? paragraphAt(path, doc, to - 1) : undefined;
  // The paragraphs of which only a part is shown.
  const cut: string[] = [];
  if (first && first.from < from) cut.push(lineNumbers(first));
  if (last && last.to > to) cut.push(lineNumbers(last));
  const paragraph = cut.length > 0 ? `; paragraph ${[...new Set(cut)].join(" and ")}` : "";
  return `[${displayPath(cwd, path)} (lines ${from + 1}-${to} of ${doc.lineCount} total${inside}${paragraph})]`;
}
