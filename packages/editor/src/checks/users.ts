// Which files a change can bring type errors to: those that use a declaration which it changed, or one whose type comes from that.
import { basename } from "node:path";
import { modulePath } from "@multiedit/files";
import type { Import } from "@multiedit/syntax";
import { type Declaration, type Doc, isBlank, lastWordOf, type Span, wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Call } from "../call.ts";
import type { FileEdit } from "../types.ts";
import { textsHolding } from "./search.ts";

/** No more could be parsed and checked in time. */
const MAX_PARSED = 500;

/** A file's symbols and imports. */
interface Parsed {
  readonly path: string;
  readonly doc: Doc;
  readonly symbols: readonly Declaration[];
  readonly imports: readonly Import[];
  /** The insides of its functions that have no bearing on their types. */
  readonly sealed: readonly Span[];
}

/** The word that an import of a file holds. */
const stemOf = (path: string) => basename(modulePath(path.replace(/[\\/](__init__\.pyi?|mod\.rs)$|\.(pyi?|rs)$/, "")));
const isIn = (offset: number, { from, to }: Span) => from <= offset && offset < to;

async function parse({ syntax }: Call, path: string, doc: Doc): Promise<Parsed> {
  const [outline, bindings] = await Promise.all([
    syntax?.outline?.(path, doc.text),
    syntax?.bindings?.(path, doc.text, { importsOnly: true }),
  ]);
  const symbols = outline?.status === "found" ? outline.symbols.filter(({ isLocal }) => !isLocal) : [];
  const { infersType } = languageOf(path);
  const sealed = symbols.flatMap(({ kind, head, body }) => {
    const isFunction = body && /^(function|method|test)$/.test(kind);
    const isOpen =
      !isFunction ||
      (kind !== "test" && infersType?.(doc.text.slice(head, body.from), doc.text.slice(body.from, body.to)));
    return isOpen || !body ? [] : body;
  });
  return { path, doc, symbols, sealed, imports: bindings?.imports ?? [] };
}

/** Parsing the users takes longer than checking them, and they seldom change between calls. */
const kept = new Map<string, { text: string; parsed: Promise<Parsed> }>();

function parseKept(call: Call, path: string, doc: Doc): Promise<Parsed> {
  const known = kept.get(path);
  const entry = known?.text === doc.text ? known : { text: doc.text, parsed: parse(call, path, doc) };
  if (kept.size > 2 * MAX_PARSED) kept.clear();
  kept.set(path, entry);
  return entry.parsed;
}

/**
 * The names by which other files know what depends on some offsets of a file, also through its other declarations.
 * A module's stem stands for what has no name of its own: a default export, or `export *`.
 */
function namesAffected({ path, doc, symbols, imports, sealed }: Parsed, offsets: readonly number[]): string[] {
  const [own, shared] = [new Set<string>(), new Set<string>()];
  const isModule = languageOf(path).family === "typescript" && (imports[0] || symbols.some(({ exported }) => exported));
  const waiting = [...offsets];
  const add = (name: string, isShared: boolean) => {
    if (isShared) shared.add(name === "*" || name === "default" ? stemOf(path) : name);
    if (!own.has(name) && /\w/.test(name)) waiting.push(...wholeWords(doc.text, name));
    own.add(name);
  };
  for (const offset of waiting) {
    if (sealed.some((span) => isIn(offset, span))) continue;
    const line = doc.lineAt(offset);
    const items = imports.filter((one) => isIn(offset, one) || isIn(offset, one.specifier));
    const symbol = symbols.find((one) => isIn(line, one));
    // What a Python module imports, others can import from it; they then hold the name themselves, unless it is an alias.
    for (const { local, imported, statement } of items)
      add(local, statement.kind === "export" || (!isModule && local !== imported));
    if (items.length > 0 || symbol?.kind === "test") continue;
    if (symbol)
      add(
        symbol.names[0].includes(" ") ? lastWordOf(symbol.names[0]) : symbol.names[0],
        !isModule || symbol.exported === "export",
      );
    const isLoose = !symbol && !imports.some(({ statement }) => isIn(offset, statement));
    if (symbol?.exported === "export default" || (isLoose && /^export\b/.test(doc.line(line)))) add("default", true);
  }
  return [...shared];
}

/** The names whose meaning a file's change may have altered for other files. */
async function namesChanged(call: Call, { path, before, after, hunks }: FileEdit): Promise<string[]> {
  const [was, is] = await Promise.all([before, after].map((doc) => doc && parse(call, path, doc)));
  const startsOf = ({ doc }: Parsed, from: number, to: number) =>
    doc
      .lines(from, to)
      .flatMap((text, n) =>
        isBlank(text) || text.trimStart().startsWith(languageOf(path).comment)
          ? []
          : doc.startOf(from + n) + text.search(/\S/),
      );
  const keyOf = ({ module, imported, local }: Import) => `${module} ${imported} ${local}`;
  const staying = new Set(is?.imports.map(keyOf));
  const lost = (was?.imports ?? []).filter((own) => !staying.has(keyOf(own))).map(({ from }) => from);
  return [
    ...(was ? namesAffected(was, [...lost, ...hunks.flatMap(({ aFrom, aTo }) => startsOf(was, aFrom, aTo))]) : []),
    ...(is
      ? namesAffected(
          is,
          hunks.flatMap(({ bFrom, bTo }) => startsOf(is, bFrom, bTo)),
        )
      : []),
    // An import that a Python module has lost may have been for others.
    ...(was?.imports ?? [])
      .filter(({ from }) => languageOf(path).family === "python" && lost.includes(from))
      .map(({ local }) => local),
    ...(before && after ? [] : [stemOf(path)]),
  ].filter((name) => /\w/.test(name));
}

/** The unchanged files that may be affected, in rounds: those that use what changed, then those that use these, and so on. */
export async function* usersOf(
  call: Call,
  all: readonly FileEdit[],
  isWanted: (path: string) => boolean,
): AsyncGenerator<Map<string, string>> {
  const [seen, known] = [new Set(all.map(({ path }) => path)), new Set<string>()];
  const stems = all.map(({ path }) => stemOf(path));
  let found = await Promise.all(all.filter(({ path }) => isWanted(path)).map((file) => namesChanged(call, file)));
  for (;;) {
    const names = [...new Set(found.flat())].filter((name) => !known.has(name));
    if (names.length === 0) return;
    for (const name of names) known.add(name);
    const holders = [...(await textsHolding(call, all, names, isWanted))]
      .map(([path, doc]) => ({ path, doc, offsets: names.flatMap((name) => wholeWords(doc.text, name)) }))
      .filter(({ offsets }) => offsets.length > 0);
    // One that names a changed module too is the likeliest to use it.
    const rank = (text: string) => Number(!stems.some((stem) => text.includes(stem)));
    const fresh = holders.filter(({ path }) => !seen.has(path)).map(({ path, doc }) => [path, doc.text] as const);
    for (const [path] of fresh) seen.add(path);
    yield new Map(fresh.sort(([, a], [, b]) => rank(a) - rank(b)));
    if (holders.length > MAX_PARSED) throw new RangeError("too many files use what has changed");
    found = await Promise.all(
      holders.map(async ({ path, doc, offsets }) => namesAffected(await parseKept(call, path, doc), offsets)),
    );
  }
}
