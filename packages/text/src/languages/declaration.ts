// The symbols that a parser finds in a file, and how a name picks among them.
import type { Span, Splice } from "../changes/change.ts";
import { editDistance } from "../diff/words.ts";
import type { SymbolKind } from "./symbol-rules.ts";

const MAX_ALIKE = 8;
const MAX_COMPARED = 100;
/** Words before a name that tell it from its namesakes, as in `Url.static of`. */
const QUALIFIER =
  /(?<=^|\.|::)(?:(?:static|instance|get|set|function|method|class|interface|struct|enum|trait|module|type|field|variable|macro|test) +)+/g;

/** One symbol of a file. Its span is whole zero-based lines, with its comment and decorators. */
export interface Declaration extends Span {
  /** Its own name last, after those of what holds it. */
  readonly names: readonly string[];
  readonly kind: SymbolKind;
  /** How many symbols hold it, and whether one of them is a function. */
  readonly depth: number;
  readonly isLocal: boolean;
  /** The line that names it. */
  readonly nameLine: number;
  /** The first line after its comment. */
  readonly codeLine: number;
  /** The offset at which the declaration itself starts, after its decorators. */
  readonly head: number;
  /** The offsets of what is inside its braces, or below its head and its docstring. */
  readonly body?: Span;
  /** Why its lines cannot be taken as a whole, if so. */
  readonly flaw?: "shares-line" | "broken";
  readonly isStatic?: boolean;
  readonly accessor?: "get" | "set" | "delete";
  /** In a language with overloads, the types that it takes, as in `(String, int)`. */
  readonly parameters?: string;
  /** The overload signatures or accessors that it consists of, if it is several declarations. */
  readonly parts?: readonly Declaration[];
  /** `export` or `export default`, if it starts so. */
  readonly exported?: string;
  /** For Go's constants, variables and types. */
  readonly spec?: {
    readonly keyword: string;
    /** The lines inside the brackets of its group, if it is in one. */
    readonly group?: Span;
    /** Whether its value comes from `iota` or from the line before it. */
    readonly dependsOnOrder: boolean;
  };
  /** For a Markdown section: the lines in it that define a link or a footnote. */
  readonly definitions?: readonly (Span & { readonly label: string })[];
}

/** A symbol that splices bring into a text, at an offset of the text before them. */
export interface Arrival {
  readonly name: string;
  readonly at: number;
}

/** Something that splices of whole symbols would do besides moving those. `at` is an offset of the text before them. */
export interface SideEffect {
  /**
   * `neighbour`: code or a comment beside the splice would belong to something else. `value`: a constant would get
   * another. `hides`: a name would be declared twice. `undeclared`: what arrives is no declaration there. `accessor`:
   * one of a getter and its setter would be lost.
   */
  readonly why: "neighbour" | "value" | "hides" | "undeclared" | "accessor";
  /** The symbol concerned, or else the start of the line. */
  readonly name: string;
  readonly at: number;
}

/** The symbols of a file in order, or why they are not known. `install` is the command that adds a grammar. */
export type Outline =
  | {
      readonly status: "found";
      readonly symbols: readonly Declaration[];
      readonly hasErrors: boolean;
      /** The texts of its imports, in a language whose rules name them. */
      readonly imports?: readonly string[];
      /** Compares the trees before and after some splices. Undefined if the parser failed. */
      sideEffects?(splices: readonly Splice[], arrivals: readonly Arrival[]): Promise<SideEffect[] | undefined>;
    }
  | { readonly status: "no-grammar" | "parser-failed"; readonly install?: string };

/** A symbol's name with those of what holds it, as in `Cart.total`. */
export const fullName = ({ names }: Pick<Declaration, "names">): string => names.join(".");

/** The word that tells a static member from an instance's. */
const ownerWord = ({ isStatic }: Declaration) => (isStatic ? "static" : "instance");

/** The full name, with as much more as tells a symbol from its namesakes among `others`: `Oven.heat(String)`. */
export function distinctName(symbol: Declaration, others: readonly Declaration[]): string {
  const { names, parameters = "" } = symbol;
  let twins = others.filter((other) => other !== symbol && fullName(other) === fullName(symbol));
  if (twins.length === 0) return fullName(symbol);
  if (parameters) twins = twins.filter((other) => other.parameters === parameters);
  const words: string[] = [];
  for (const wordOf of [({ kind }: Declaration) => kind, ownerWord, ({ accessor }: Declaration) => accessor]) {
    const word = wordOf(symbol);
    const stillAlike = twins.filter((other) => wordOf(other) === word);
    if (!word || stillAlike.length === twins.length) continue;
    words.push(word);
    twins = stillAlike;
  }
  return [...names.slice(0, -1), [...words, names.at(-1)].join(" ")].join(".") + parameters;
}

/** Those whose full name is `wanted`, or else those whose name ends in it. */
function plainlyNamed(symbols: readonly Declaration[], wanted: string): Declaration[] {
  const spellings = [wanted, wanted.replaceAll("::", ".")];
  const whole = symbols.filter((symbol) => spellings.includes(fullName(symbol)));
  if (whole.length > 0) return whole;
  return symbols.filter(({ names }) => names.some((_, n) => spellings.includes(names.slice(n).join("."))));
}

/** Where a test block holds a test of its own name, the name means the block. The symbols come in order. */
function withoutInnerTests(symbols: readonly Declaration[]): Declaration[] {
  const outer: Declaration[] = [];
  for (const symbol of symbols) {
    const last = outer.at(-1);
    const isInner =
      symbol.kind === "test" && last?.kind === "test" && last.depth < symbol.depth && symbol.to <= last.to;
    if (!isInner) outer.push(symbol);
  }
  return outer;
}

/** A name and the list of types after it. The first brackets of C++'s `operator()` are its name. */
const splitParameters = (wanted: string) => /^(.*?)\s*((?<!operator)\(.*)?$/s.exec(wanted) as RegExpExecArray;

/** The symbols that `wanted` means. A full name wins over the end of one, and a title over a qualified name. */
export function symbolsNamed(symbols: readonly Declaration[], wanted: string): Declaration[] {
  const plain = plainlyNamed(symbols, wanted);
  if (plain.length > 0) return withoutInnerTests(plain);
  const [, path, parameters] = splitParameters(wanted);
  const words = (path.match(QUALIFIER) ?? []).join("").split(" ").filter(Boolean);
  const candidates = words.some((word) => word === "get" || word === "set")
    ? symbols.flatMap((symbol) => symbol.parts ?? symbol)
    : symbols;
  const named = plainlyNamed(
    candidates.filter((symbol) =>
      words.every((word) => [symbol.kind, ownerWord(symbol), symbol.accessor].some((qualifier) => qualifier === word)),
    ),
    path.replace(QUALIFIER, ""),
  );
  if (parameters === undefined) return named;
  const withParameters = (noise: RegExp) =>
    named.filter((symbol) => symbol.parameters?.replace(noise, "") === parameters.replace(/\s/g, ""));
  const exact = withParameters(/\s/g);
  return exact.length > 0 ? exact : withParameters(/<(?:[^<>]|<[^<>]*>)*>|\s/g);
}

/** The names in a list with commas. Those inside brackets part the types of one overload. */
export const namesInList = (list: string): string[] =>
  (list.match(/(?:\([^()]*\)|[^,])+/g) ?? []).map((name) => name.trim()).filter(Boolean);

const WORD = /[\p{L}\p{N}_]+/gu;

/** The last word of a symbol's name, which the text of any file that declares it holds. */
export const lastWordOf = (name: string): string => name.split("(", 1)[0].match(WORD)?.at(-1) ?? "";

/** The names that are most like `wanted`, best first. */
export function namesLike(symbols: readonly Declaration[], wanted: string): string[] {
  const typed = (splitParameters(wanted)[1] || wanted).replaceAll("::", ".").toLowerCase().slice(0, MAX_COMPARED);
  const distanceOf = ({ names }: Declaration) => {
    const tails = names.map((_, n) => names.slice(n).join(".").toLowerCase().slice(0, MAX_COMPARED));
    const hasSameLastName = typed.endsWith(`.${tails.at(-1)}`);
    return Math.min(...tails.map((tail) => (hasSameLastName || tail.includes(typed) ? 1 : editDistance(tail, typed))));
  };
  const ranked = symbols
    .map((symbol) => ({ symbol, distance: distanceOf(symbol) }))
    .sort((a, b) => a.distance - b.distance);
  const names = new Set<string>();
  for (const { symbol } of ranked.slice(0, MAX_COMPARED)) names.add(distinctName(symbol, symbols));
  return [...names].slice(0, MAX_ALIKE);
}
