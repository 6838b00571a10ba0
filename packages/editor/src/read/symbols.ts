// `read` by structure: named symbols or an outline, of one file or of those that a glob covers.
import { displayPath } from "@multiedit/files";
import { DataFile, describeSkipped, failureOf, readGlob } from "@multiedit/planner";
import {
  clip,
  type Declaration,
  Doc,
  few,
  fullName,
  lastWordOf,
  namesInList,
  namesLike,
  symbolsNamed,
} from "@multiedit/text";
import { hasSymbols } from "@multiedit/text/languages";
import type { Call } from "../call.ts";
import { encodingNotes } from "../report/encodings.ts";
import { labelled } from "../report/label.ts";
import type { ReadArguments } from "../tools.ts";
import { failure, MAX_LINES, type ReadOutcome } from "./outcome.ts";
import { outlineOfFile, outlineRows } from "./outline-rows.ts";
import { type Row, SymbolPage, type TextFile } from "./symbol-page.ts";

/** Files that a glob's miss takes its candidates from. */
const MAX_SEARCHED = 50;

/** Answers a request with `symbol` or `outline`, for `only` or else for its glob. */
export async function readSymbols(call: Call, request: ReadArguments, only?: TextFile): Promise<ReadOutcome> {
  const { syntax, cwd } = call;
  if (!syntax?.outline)
    return failure("E_BAD_REQUEST", "`symbol` and `outline` are not available: the editor has no parser.");
  const listing = only
    ? { files: [only], skipped: [] }
    : await readGlob(call.files, cwd, request.glob ?? "", { encoding: call.encoding, signal: call.signal });
  if ("code" in listing) return failure(listing.code, `${clip(listing.path, 300)}: ${listing.message}`);
  if (listing.files.length === 0) return failure("E_NO_FILE", failureOf({ reason: "no-files" }).message);

  const blocks = await call.unreadableAmong(only ? [] : listing.files.map(({ path }) => path));
  const blocked = new Set(blocks.map(({ path }) => path));
  const files = listing.files.filter(({ path }) => !blocked.has(path));
  const blockedNames = blocks.map(({ path }) => displayPath(cwd, path));
  const ofGuards = blocks[0] && `A guard blocks ${few(blockedNames, 5)}: ${clip(blocks[0].reason, 300)}`;
  if (files.length === 0) return failure("E_BLOCKED", ofGuards);

  const names = request.symbol === undefined ? [] : namesIn(request.symbol);
  const mayMatch = ({ doc }: TextFile) =>
    names.length === 0 || names.some((name) => doc.text.includes(lastWordOf(name)));
  const page = new SymbolPage(call);
  const unknown: string[] = [];
  const found = new Set<string>();
  const searched = only ? [only] : files.filter(mayMatch);
  for (const [n, file] of searched.entries()) {
    call.signal?.throwIfAborted();
    if (page.isFull) {
      page.notes.push(
        `[${searched.length - n} more file(s) are left out, from ${clip(file.name, 200)} on. Narrow the glob.]`,
      );
      break;
    }
    const keys = only ? await new DataFile(file.path, () => file.doc.text).outline() : undefined;
    const outline = keys ?? (await syntax.outline(file.path, file.doc.text));
    if (outline.status !== "found") {
      const reason = outline.status === "no-grammar" ? "no-symbols" : "parser-failed";
      const install = outline.install ? `, or install its grammar: ${outline.install}` : ".";
      if (only)
        return failure(
          reason === "no-symbols" ? "E_BAD_REQUEST" : "E_LIMIT",
          `${clip(file.name, 300)}: ${reason === "no-symbols" ? "symbols are not known for this file type" : "the parser failed"}. Read it plainly${install}`,
        );
      unknown.push(file.name);
      continue;
    }
    const doubt = outline.hasErrors ? "; it has syntax errors, so spans may be wrong" : "";
    if (names.length === 0) {
      const { rows, note } = outlineOfFile(call.settings, file.doc, outline.symbols);
      page.add(file, [{ text: `[${file.name} (outline of ${file.doc.lineCount} lines${note}${doubt})]` }, ...rows]);
      continue;
    }
    // A title may have a comma in it.
    const whole = symbolsNamed(outline.symbols, names[0]);
    const wanted = whole.length > 0 || names.length === 1 ? names.slice(0, 1) : names.slice(1);
    const matches: Declaration[] = [];
    for (const name of wanted) {
      const named = symbolsNamed(outline.symbols, name);
      if (named.length > 0) found.add(name);
      matches.push(...named);
    }
    let end = 0;
    for (const symbol of matches.sort((a, b) => a.from - b.from || b.to - a.to)) {
      // One that lies inside another has been shown with it.
      if (symbol.to <= end) continue;
      end = symbol.to;
      const header = `[${file.name} (lines ${symbol.from + 1}-${symbol.to} of ${file.doc.lineCount} total; ${symbol.kind} ${clip(fullName(symbol), 100)}${doubt})]`;
      const isInside = ({ from, to }: Declaration) => symbol.from <= from && to <= symbol.to;
      const rows = request.outline
        ? outlineRows(call.settings, file.doc, outline.symbols.filter(isInside))
        : bodyRows(call, file.doc, symbol, request);
      page.add(file, [{ text: header }, ...rows]);
    }
  }

  const skipped = listing.skipped.filter(({ why }) => why !== "not-text");
  page.notes.push(...describeSkipped(skipped).map((note) => `[${note}]`));
  if (ofGuards) page.notes.push(`[${ofGuards}]`);
  if (unknown.length > 0) page.notes.push(`[Symbols are not known for ${few(unknown, 5)}.]`);
  const missing =
    found.has(names[0]) || page.isFull
      ? []
      : (names.length > 1 ? names.slice(1) : names).filter((name) => !found.has(name));
  const misses = missing.length > 0 ? await describeMisses(call, files, missing) : [];
  if (names.length > 0 && found.size === 0) return failure("E_NOT_FOUND", [...misses, ...page.notes].join("\n"));
  const notes = [
    ...encodingNotes(page.files).map((note) => `[${note}]`),
    ...misses.map((miss) => `[${miss}]`),
    ...page.notes,
  ];
  const views = page.views(request.raw && !request.outline ? "text" : "asked");
  const activity = await call.recordViews(views);
  const text = [...page.sections, ...notes].join("\n\n");
  const plain =
    request.outline || !only
      ? text
      : views
          .flatMap(({ doc, event }) =>
            event.lines.map(({ from, to }) => doc.text.slice(doc.startOf(from), doc.startOf(to))),
          )
          .join("");
  return { ok: true, text, plain, path: only?.path ?? cwd, doc: only?.doc ?? new Doc(""), activity };
}

/** The text as one name, and then, if it has commas, each name between them. */
const namesIn = (text: string) => [text, ...(namesInList(text).length > 1 ? namesInList(text) : [])];

async function describeMisses(
  { syntax }: Call,
  files: readonly TextFile[],
  names: readonly string[],
): Promise<string[]> {
  const searched = files.filter(({ path }) => hasSymbols(path)).slice(0, MAX_SEARCHED);
  const outlines = await Promise.all(searched.map(({ path, doc }) => syntax?.outline?.(path, doc.text)));
  const symbols = outlines.flatMap((outline) => (outline?.status === "found" ? outline.symbols : []));
  return names
    .slice(0, 10)
    .map((name) => failureOf({ reason: "no-symbol", name, candidates: namesLike(symbols, name) }).message);
}

function* bodyRows({ settings }: Call, doc: Doc, { from, to }: Declaration, { raw }: ReadArguments): Generator<Row> {
  for (let line = from; line < Math.min(to, from + MAX_LINES + 1); line++)
    yield { text: raw ? doc.line(line) : labelled(settings, doc, line), line };
}
