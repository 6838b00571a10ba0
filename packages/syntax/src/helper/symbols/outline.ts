// The symbols of a text: its declarations as whole lines, with those that belong together joined.
import { type Declaration, fullName, type Outline, type Span } from "@multiedit/text";
import { languageOf, type SymbolRules } from "@multiedit/text/languages";
import { partOf } from "../../parts.ts";
import { Extents } from "./extent.ts";
import type { Declared, Parsed } from "./parsed.ts";

/** A declaration with its lines. */
export interface Part {
  readonly declared: Declared;
  readonly symbol: Declaration;
}

/** A parsed text with the lines of each declaration. */
export interface Measured extends Parsed {
  readonly text: string;
  readonly parts: readonly Part[];
  /** The parts that make each symbol. */
  readonly groups: readonly (readonly Part[])[];
  readonly rules: SymbolRules;
}

const NO_RULES: SymbolRules = { declares: {}, namespaces: [] };

let last: { readonly path: string; readonly measured: Measured } | undefined;

/** Parses a file whose language has symbols. The latest result is kept, since a proof starts from it. */
export async function measure(path: string, text: string): Promise<Measured> {
  if (last?.path === path && last.measured.text === text) return last.measured;
  last = undefined;
  const language = languageOf(path);
  const { name, symbols: rules = NO_RULES } = language.grammar ?? { name: "" };
  const symbolsPart = await partOf(language, "symbols");
  const parsed =
    symbolsPart?.parse(path, text, rules) ?? (await import("./grammar.ts")).parseByGrammar(name, text, rules);
  const extents = new Extents(text, parsed.comments, rules);
  const parts = parsed.declared.map((declared) => ({ declared, symbol: linesOf(declared, extents, parsed.errors) }));
  last = { path, measured: { ...parsed, text, rules, parts, groups: grouped(parts, extents) } };
  return last.measured;
}

/** Every symbol, in order of its start. */
export async function outline(path: string, text: string): Promise<Outline> {
  const { groups, errors, rules, sections, imports } = await measure(path, text);
  if (sections) return { status: "found", symbols: sections, hasErrors: false };
  const defined = new Set<string>();
  const symbols = groups.flatMap((group) => {
    const { declared, symbol } = group[0];
    const { symbol: end } = group[group.length - 1];
    // A statement that only gives a function or a class another value declares nothing.
    const isValue = symbol.kind === "variable" || symbol.kind === "field";
    if (isValue && defined.has(keyOf(declared))) return [];
    if (!isValue && rules.rebinds) defined.add(keyOf(declared));
    if (group.length === 1) return symbol;
    const parts = group.map((part) => part.symbol);
    return {
      ...symbol,
      to: end.to,
      body: symbol.accessor ? undefined : end.body,
      accessor: undefined,
      parts,
      flaw: parts.find(({ flaw }) => flaw)?.flaw,
    };
  });
  return { status: "found", symbols, hasErrors: errors.length > 0, imports };
}

/** Equal for declarations of one name in one block. */
export const keyOf = (declared: Declared): string => `${declared.block} ${fullName(declared)}`;

const touches = (a: Span, b: Span) => a.from <= b.to && b.from <= a.to;

function linesOf(declared: Declared, extents: Extents, errors: readonly Span[]): Declaration {
  const { code: _, nameAt, block: _block, isShared, isSignature: _signature, value: _value, ...traits } = declared;
  const { doc } = extents;
  const code = { from: declared.code.from, to: extents.statementEnd(declared.code.to) };
  const codeLine = doc.lineAt(code.from);
  const lastLine = doc.lineAt(code.to - 1);
  const to = traits.kind === "variable" || traits.kind === "field" ? lastLine + 1 : extents.bodyEnd(codeLine, lastLine);
  const isBroken =
    errors.length > 0 &&
    (errors.some((error) => touches(error, code)) || extents.seemsCutShort({ from: codeLine, to }));
  let flaw: Declaration["flaw"];
  if (isBroken) flaw = "broken";
  else if (isShared || !extents.standsAlone(code)) flaw = "shares-line";
  return { ...traits, from: extents.commentStart(codeLine), to, codeLine, nameLine: doc.lineAt(nameAt), flaw };
}

/** Joins overload signatures with their implementation, and a getter with its setter, where they are neighbours. */
function grouped(parts: readonly Part[], extents: Extents): Part[][] {
  const groups: Part[][] = [];
  const latest = new Map<number, Part[]>();
  for (const part of parts) {
    const { declared } = part;
    const group = latest.get(declared.block) ?? [];
    const previous = group.at(-1);
    const continues =
      previous &&
      keyOf(previous.declared) === keyOf(declared) &&
      previous.declared.kind === declared.kind &&
      Boolean(previous.declared.isStatic) === Boolean(declared.isStatic) &&
      extents.codeEnd(declared.code.from) <= extents.doc.startOf(previous.symbol.to) &&
      (declared.accessor
        ? group.every(({ declared: { accessor } }) => accessor && accessor !== declared.accessor)
        : previous.declared.isSignature);
    if (continues) group.push(part);
    else {
      const newGroup = [part];
      groups.push(newGroup);
      latest.set(declared.block, newGroup);
    }
  }
  return groups;
}
