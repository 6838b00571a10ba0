// The answer to an item that asks for a file, or for some of its lines.
import { parseReference } from "@multiedit/hashline";
import { clip, isNotebookPath, mergeSpans, Notebook, printable, type Span, stored } from "@multiedit/text";
import { hasSymbols } from "@multiedit/text/languages";
import type { Call } from "../call.ts";
import { lineNumbers } from "../report/text.ts";
import type { ReadItem, ReadWindow } from "../tools.ts";
import { type Answer, type Cut, type Excerpt, isMiss, type Miss, type TextFile } from "./answer.ts";
import type { Reading } from "./reading.ts";
import { paragraphAt } from "./rows.ts";

const DEFAULT_WINDOW = 50;
const DEFAULT_RADIUS = 25;
const MAX_BLOCKS = 3;

/** An excerpt under the short heading that items have: `[src/tank.ts 4-6 of 11]`. */
export function excerptOf(reading: Reading, item: ReadItem, file: TextFile, span: Span, remark = ""): Excerpt {
  const { name, doc } = file;
  const heading = (shown: Span) =>
    doc.lineCount === 0 ? `[${name} is empty]` : `[${name} ${lineNumbers(shown)} of ${doc.lineCount}${remark}]`;
  return { file, span, labels: reading.labelsOf(item), heading };
}

/** The lines of one file that `lines`, `offset`, `limit` or `windows` name; all of them without those. */
export function answerLines(reading: Reading, item: ReadItem, opened: TextFile): Answer | Miss {
  const { call } = reading;
  const wantsJson = opened.doc instanceof Notebook && (item.raw || (reading.isSingle && call.script !== undefined));
  const file = wantsJson ? { ...opened, doc: stored(opened.doc) } : opened;
  const spans = wantedSpans(call, item, file);
  if (isMiss(spans)) return spans;
  const preface = wantsJson ? [] : describeDamage(file);
  if (!reading.isSingle)
    return { preface, parts: spans.map((span) => excerptOf(reading, item, file, span)), notes: [] };

  const { lineCount } = file.doc;
  const heading = (shown: Span) => {
    if (lineCount === 0) return "[The file is empty.]";
    return shown.to - shown.from < lineCount ? placeOf(call, file, shown) : undefined;
  };
  const ending = (cut: Cut | undefined) => {
    const next = cut?.line ?? (spans.length === 1 ? spans[0].to : lineCount);
    const advice = cut && hasSymbols(file.path) && call.advice("[`outline: true` maps the whole file.]");
    return [...(advice ? [advice] : []), ...(next < lineCount ? [`[Use offset=${next + 1} to continue.]`] : [])];
  };
  const labels = reading.labelsOf(item);
  return { preface, parts: spans.map((span) => ({ file, span, labels, heading })), notes: [], ending };
}

function describeDamage({ path, doc }: TextFile): string[] {
  if (!isNotebookPath(path) || doc instanceof Notebook || doc.text === "") return [];
  const damage = Notebook.read(doc);
  return damage ? [`[This notebook is damaged, and is shown and edited as text: ${printable(String(damage))}]`] : [];
}

/** In order, and within the file. An empty file has one empty span. */
function wantedSpans(call: Call, item: ReadItem, file: TextFile): Span[] | Miss {
  const { lineCount } = file.doc;
  const asked = item.lines ? rangesIn(item.lines, lineCount) : windowsIn(call, item, file);
  if (isMiss(asked)) return asked;
  if (lineCount === 0 && asked[0].from === 0) return [{ from: 0, to: 0 }];
  const spans = mergeSpans(asked.map(({ from, to }) => ({ from, to: Math.min(to, lineCount) })));
  if (spans.length > 0) return spans;
  const message = `Line ${asked[0].from + 1} is beyond the end of the file (${lineCount} lines total).`;
  return { code: "E_BAD_REQUEST", message };
}

function rangesIn(lines: string, lineCount: number): Span[] | Miss {
  const spans: Span[] = [];
  for (const range of lines.split(",")) {
    const [first, last = first] = range.split("-");
    if (first === "") spans.push({ from: Math.max(0, lineCount - Number(last)), to: lineCount });
    else if (last === "") spans.push({ from: Number(first) - 1, to: lineCount });
    else if (Number(first) <= Number(last)) spans.push({ from: Number(first) - 1, to: Number(last) });
    else return { code: "E_BAD_REQUEST", message: `The range ${clip(range, 40)} ends before it starts.` };
  }
  return spans;
}

function windowsIn({ views }: Call, { offset, limit, windows = [] }: ReadItem, { path, doc }: TextFile): Span[] | Miss {
  const hasOnlyWindows = windows.length > 0 && !offset && !limit;
  const all: ReadWindow[] = hasOnlyWindows ? windows : [{ offset, limit: limit ?? doc.lineCount }, ...windows];
  const spans: Span[] = [];
  for (const { offset: first = 1, limit: count = DEFAULT_WINDOW, around, radius = DEFAULT_RADIUS } of all) {
    if (around === undefined) {
      spans.push({ from: first - 1, to: first - 1 + count });
      continue;
    }
    const reference = parseReference(around);
    if (!reference || reference.line < 0) {
      const message = `\`around\` takes an anchor such as 12#AB, not ${JSON.stringify(clip(around, 80))}.`;
      return { code: "E_BAD_REQUEST", message };
    }
    // Reading does no harm, so a stale anchor shows the place where its line was.
    const found = views.sight(path, doc).resolve(reference, true);
    const line = "why" in found ? found.near[0].from : found.line;
    spans.push({ from: Math.max(0, line - radius), to: line + radius + 1 });
  }
  return spans;
}

/** The long heading of a part of a file, with the blocks or the paragraphs that it lies in. */
async function placeOf({ syntax, settings }: Call, { path, name, doc }: TextFile, { from, to }: Span): Promise<string> {
  const place = `lines ${from + 1}-${to} of ${doc.lineCount} total`;
  if (!settings.selectionRange) return `[${name} (${place})]`;

  const blocks = (await syntax?.blocksAround(path, doc.text, from)) ?? [];
  const inner = blocks.at(-1);
  const labels = blocks.slice(-MAX_BLOCKS).map(({ label }) => label);
  const relation = inner && to > inner.to ? "starts in" : "in";
  const inside = inner ? `; ${relation} ${labels.join(" > ")} (span ${inner.from + 1}-${inner.to})` : "";

  const first = paragraphAt(path, doc, from);
  const last = paragraphAt(path, doc, to - 1);
  const partlyShown = new Set<string>();
  if (first && first.from < from) partlyShown.add(lineNumbers(first));
  if (last && last.to > to) partlyShown.add(lineNumbers(last));
  const paragraph = partlyShown.size > 0 ? `; paragraph ${[...partlyShown].join(" and ")}` : "";
  return `[${name} (${place}${inside}${paragraph})]`;
}
