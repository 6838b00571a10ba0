// The `read` tool: each item is answered, the answers are laid out on one page, and what that shows is recorded.
import { Doc, few, isNotebookPath, Notebook, type Span, stored } from "@multiedit/text";
import type { Call } from "../call.ts";
import { type ReadItem, repairRead } from "../tools.ts";
import { type Answer, isExcerpt, isMiss, type Miss, type TextFile } from "./answer.ts";
import { answerLines } from "./lines.ts";
import type { ReadBlock, ReadOutcome } from "./outcome.ts";
import { type Block, Page } from "./page.ts";
import { Reading } from "./reading.ts";
import { scopeOf } from "./scope.ts";
import { SeenLines } from "./seen-lines.ts";

/** Imported once: under pi's loader, two imports that overlap can see a half-made module. */
let searching: Promise<typeof import("./search/index.ts")> | undefined;

const wordsOf = ({ code, message }: Miss) => `[${code}] ${message}`;

/** Runs the arguments of a `read` call. It fails only if all its items do. */
export async function read(call: Call, sent: unknown): Promise<ReadOutcome> {
  const request = repairRead(sent);
  if (typeof request === "string") return failed([{ code: "E_BAD_REQUEST", message: `${request}.` }]);
  const reading = new Reading(call, { isSingle: !request.items });
  const results: (Answer | Miss)[] = [];
  for (const item of request.items ?? [request]) results.push(await answerItem(reading, item));
  if (results.every(isMiss)) return failed(results);

  const answers = results.map((result, n): Answer => {
    return isMiss(result) ? { parts: [], notes: [`item ${n + 1}: ${wordsOf(result)}`] } : result;
  });
  const page = new Page(call);
  const blocks = await page.layOut(answers);
  if (request.ignored) blocks.push({ text: `[Not known, so ignored: ${few(request.ignored)}]`, startsSection: true });
  const spaced = reading.isSingle ? withBlankLines(blocks) : blocks;
  const text = spaced.map((block) => block.text).join("\n");

  // A script that reads one file gets the lines themselves, and all that it asked for.
  const isOfOneFile = reading.isSingle && !request.glob;
  const givesLines = isOfOneFile && !request.outline;
  const seen = givesLines && call.script !== undefined ? [seenWhole(answers[0])] : page.seen;
  const plain = givesLines ? seen[0].spans.map((span) => rawText(seen[0].file.doc, span)).join("") : text;
  const activity = await call.recordViews(
    seen.filter(({ file }) => !isNotebookJson(file)).flatMap((lines) => lines.views()),
  );
  const { path, doc } = (isOfOneFile && answers[0].parts[0]?.file) || { path: call.cwd, doc: new Doc("") };
  return { ok: true, text, blocks: spaced.map(shapeOf), plain, path, doc, activity };
}

async function answerItem(reading: Reading, item: ReadItem): Promise<Answer | Miss> {
  reading.call.signal?.throwIfAborted();
  if (item.invalid) return { code: "E_BAD_REQUEST", message: `${item.invalid}.` };
  const isSearch = Boolean(item.symbol || item.find);
  const clues = isSearch ? (await loadSearch()).cluesOf(item) : undefined;
  const scope = await scopeOf(reading, item, clues);
  if (isMiss(scope)) return scope;
  if (scope.only && !isSearch && !item.outline) return answerLines(reading, item, scope.only);
  return (await loadSearch()).answerSearch(reading, item, scope);
}

function loadSearch() {
  searching ??= import("./search/index.ts");
  return searching;
}

function failed(misses: readonly Miss[]): ReadOutcome {
  const [{ code, path }] = misses;
  if (misses.length === 1) return { ok: false, code, text: wordsOf(misses[0]), path };
  return { ok: false, code, text: misses.map((miss, n) => `item ${n + 1}: ${wordsOf(miss)}`).join("\n") };
}

/** Sets each section off from the one before it. The notes above the first one stay with it. */
function withBlankLines(blocks: readonly Block[]): Block[] {
  const first = blocks.findIndex(({ startsSection, code }) => startsSection || code);
  return blocks.flatMap((block, n) => (block.startsSection && n > first ? [{ text: "" }, block] : [block]));
}

const shapeOf = ({ text, code }: Block): ReadBlock => ({ lineCount: text.split("\n").length, code });

/** All lines of an answer about one file, whether or not the page had room for them. */
function seenWhole({ parts }: Answer): SeenLines {
  const seen = new SeenLines(parts[0].file);
  for (const { span, labels } of parts.filter(isExcerpt)) {
    const lines = labels === "none" ? seen.plain : seen.labelled;
    for (let line = span.from; line < span.to; line++) lines.add(line);
  }
  return seen;
}

/** The views of a notebook are of its cells, so its JSON gives none. */
const isNotebookJson = ({ path, doc }: TextFile) =>
  isNotebookPath(path) && !(doc instanceof Notebook) && Notebook.orJson(doc) instanceof Notebook;

/** Some lines with the endings that they have on disk. */
function rawText(doc: Doc, { from, to }: Span): string {
  if (to - from === doc.lineCount && doc === stored(doc)) return doc.raw;
  return Array.from({ length: to - from }, (_, n) => doc.rawLine(from + n)).join("");
}
