// `read` by structure: named symbols or an outline, of one file or of those that a glob covers.
import { type GlobFiles, readGlob } from "@multiedit/planner";
import { type Declaration, Doc, fullName, lastWordOf, namesLike, spansOfLines, symbolsNamed } from "@multiedit/text";
import { LANGUAGES, languageOf } from "@multiedit/text/languages";
import type { Call } from "./call.ts";
import { failure, MAX_BYTES, MAX_LINES, type ReadOutcome } from "./read-outcome.ts";
import { explain } from "./report/explain.ts";
import { labelled } from "./report/label.ts";
import { describeSkipped } from "./report/steps.ts";
import { clip, few } from "./report/text.ts";
import type { ReadArguments } from "./tools.ts";

const MAX_OUTLINE_ROW = 200;
/** In characters. */
const SHORT_OUTLINE = 1000;
/** Files that a glob's miss takes its candidates from. */
const MAX_SEARCHED = 50;

type TextFile = GlobFiles["files"][number];

/** One line of the answer. With `line`, it shows that line of its file whole. */
interface Row {
  readonly text: string;
  readonly line?: number;
}

/** Whether files like this one can have symbols. */
export function hasSymbols(path: string): boolean {
  const language = languageOf(path);
  return language === LANGUAGES.markdown || language.grammar?.symbols !== undefined;
}

/** Answers a request with `symbol` or `outline`, for `only` or else for its glob. */
export async function readSymbols(call: Call, request: ReadArguments, only?: TextFile): Promise<ReadOutcome> {
  const { syntax, cwd } = call;
  if (!syntax?.outline)
    return failure("E_BAD_REQUEST", "`symbol` and `outline` are not available: the editor has no parser.");
  const listing = only ? { files: [only], skipped: [] } : await readGlob(call.files, cwd, request.glob ?? "");
  if ("code" in listing) return failure(listing.code, `${clip(listing.path, 300)}: ${explain(listing)}`);
  if (listing.files.length === 0)
    return failure("E_NO_FILE", explain({ reason: "no-files", step: 0, path: "", code: "E_NO_FILE" }));

  const names = request.symbol === undefined ? [] : namesIn(request.symbol);
  const mayMatch = ({ doc }: TextFile) =>
    names.length === 0 || names.some((name) => doc.text.includes(lastWordOf(name)));
  const page = new Page();
  const [unknown, found] = [[] as string[], new Set<string>()];
  const searched = only ? [only] : listing.files.filter(mayMatch);
  for (const [n, file] of searched.entries()) {
    call.signal?.throwIfAborted();
    if (page.isFull) {
      page.notes.push(
        `[${searched.length - n} more file(s) are left out, from ${clip(file.name, 200)} on. Narrow the glob.]`,
      );
      break;
    }
    const outline = await syntax.outline(file.path, file.doc.text);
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
      const { rows, note } = outlineOfFile(call, file.doc, outline.symbols);
      page.add(file, [{ text: `[${file.name} (outline of ${file.doc.lineCount} lines${note}${doubt})]` }, ...rows]);
      continue;
    }
    // A title may have a comma in it.
    const whole = symbolsNamed(outline.symbols, names[0]);
    const matches = (whole.length > 0 ? names.slice(0, 1) : names.slice(1)).map((name) => ({
      name,
      own: symbolsNamed(outline.symbols, name),
    }));
    for (const { name, own } of matches) if (own.length > 0) found.add(name);
    let end = 0;
    for (const symbol of matches.flatMap(({ own }) => own).sort((a, b) => a.from - b.from || b.to - a.to)) {
      if (symbol.to <= end) continue;
      end = symbol.to;
      const header = `[${file.name} (lines ${symbol.from + 1}-${symbol.to} of ${file.doc.lineCount} total; ${symbol.kind} ${clip(fullName(symbol), 100)}${doubt})]`;
      page.add(file, [
        { text: header },
        ...(request.outline
          ? outlineRows(call, file.doc, outline.symbols, symbol)
          : bodyRows(call, file.doc, symbol, request)),
      ]);
    }
  }

  const skipped = listing.skipped.filter(({ why }) => why !== "not-text");
  page.notes.push(...describeSkipped(skipped).map((note) => `[${note}]`));
  if (unknown.length > 0) page.notes.push(`[Symbols are not known for ${few(unknown, 5)}.]`);
  const missing =
    found.has(names[0]) || page.isFull
      ? []
      : (names.length > 1 ? names.slice(1) : names).filter((name) => !found.has(name));
  const misses = missing.length > 0 ? await describeMisses(call, listing.files, missing) : [];
  if (names.length > 0 && found.size === 0) return failure("E_NOT_FOUND", [...misses, ...page.notes].join("\n"));
  const notes = [...misses.map((miss) => `[${miss}]`), ...page.notes];
  const views = [...page.shown].map(([{ path, doc }, lines]) => ({ path, doc, lines: spansOfLines(lines) }));
  const activity = await call.recordShown(views, request.raw && !request.outline ? "text" : "asked");
  const text = [...page.sections, ...notes].join("\n\n");
  const plain =
    request.outline || !only
      ? text
      : views
          .flatMap(({ doc, lines }) => lines.map(({ from, to }) => doc.text.slice(doc.startOf(from), doc.startOf(to))))
          .join("");
  return { ok: true, text, plain, path: only?.path ?? cwd, doc: only?.doc ?? new Doc(""), activity };
}

/** The text as one name, and then, if it has commas, each name between them. */
const namesIn = (text: string) => [
  text,
  ...(text.includes(",")
    ? text
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean)
    : []),
];

async function describeMisses(
  { syntax }: Call,
  files: readonly TextFile[],
  names: readonly string[],
): Promise<string[]> {
  const some = files.filter(({ path }) => hasSymbols(path)).slice(0, MAX_SEARCHED);
  const outlines = await Promise.all(some.map(({ path, doc }) => syntax?.outline?.(path, doc.text)));
  const symbols = outlines.flatMap((outline) => (outline?.status === "found" ? outline.symbols : []));
  return names.slice(0, 10).map((name) =>
    explain({
      reason: "no-symbol",
      name,
      candidates: namesLike(symbols, name),
      step: 0,
      path: "",
      code: "E_NOT_FOUND",
    }),
  );
}

/** A whole file's outline. Where fields would make it long, they are left out. */
function outlineOfFile(call: Call, doc: Doc, symbols: readonly Declaration[]): { rows: Row[]; note: string } {
  const rows = outlineRows(call, doc, symbols);
  const size = rows.reduce((sum, { text }) => sum + text.length, 0);
  const others = symbols.filter(({ kind }) => kind !== "field");
  return size > Math.max(SHORT_OUTLINE, doc.text.length / 6) && others.length < symbols.length
    ? { rows: outlineRows(call, doc, others), note: "; add `symbol` for a type's fields" }
    : { rows, note: "" };
}

/** The line that names each symbol, with its span where that is more than the line. What is local to a function is left out. */
function outlineRows({ settings }: Call, doc: Doc, symbols: readonly Declaration[], within?: Declaration): Row[] {
  const listed = symbols.filter((symbol) =>
    within ? within.from <= symbol.from && symbol.to <= within.to : !symbol.isLocal || symbol.kind === "test",
  );
  return listed
    .filter(({ nameLine }, n) => nameLine !== listed[n - 1]?.nameLine)
    .map(({ nameLine: line, from, to }) => {
      const [row, span] = [labelled(settings, doc, line), to - from > 1 ? ` [${from + 1}-${to}]` : ""];
      return row.length > MAX_OUTLINE_ROW ? { text: clip(row, MAX_OUTLINE_ROW) + span } : { text: row + span, line };
    });
}

function* bodyRows({ settings }: Call, doc: Doc, { from, to }: Declaration, { raw }: ReadArguments): Generator<Row> {
  for (let line = from; line < Math.min(to, from + MAX_LINES + 1); line++)
    yield { text: raw ? doc.line(line) : labelled(settings, doc, line), line };
}

/** The sections of an answer, up to the caps of any read. */
class Page {
  readonly sections: string[] = [];
  readonly notes: string[] = [];
  readonly shown = new Map<TextFile, number[]>();
  isFull = false;
  private lines = 0;
  private bytes = 0;

  add(file: TextFile, rows: readonly Row[]): void {
    const kept: string[] = [];
    const shown = this.shown.get(file) ?? [];
    for (const { text, line } of this.isFull ? [] : rows) {
      this.bytes += Buffer.byteLength(text) + 1;
      this.isFull = this.bytes > MAX_BYTES || ++this.lines > MAX_LINES;
      if (this.isFull) {
        this.notes.push(
          `[Cut at the page limit${line === undefined ? "" : `, before line ${line + 1} of ${file.name}`}.]`,
        );
        break;
      }
      kept.push(text);
      if (line !== undefined) shown.push(line);
    }
    if (shown.length > 0) this.shown.set(file, shown);
    if (kept.length > 0) this.sections.push(kept.join("\n"));
  }
}
