// What a parser says of a text's declarations, whichever parser it is. All places are offsets.
import type { Declaration, Span } from "@multiedit/text";
import type { SymbolRules } from "@multiedit/text/languages";

type Kind = Declaration["kind"];

/** One declaration. Several may make one symbol, as a getter and its setter do. */
export interface Declared
  extends Pick<
    Declaration,
    | "kind"
    | "names"
    | "depth"
    | "isLocal"
    | "head"
    | "body"
    | "isStatic"
    | "accessor"
    | "parameters"
    | "exported"
    | "spec"
  > {
  /** With its decorators, its `export` and its docstring, and without its comment. */
  readonly code: Span;
  readonly nameAt: number;
  /** Equal for declarations whose names live in the same block. */
  readonly block: number;
  /** Whether its statement declares other names too. */
  readonly isShared?: boolean;
  /** Whether it is an overload's signature, to which the next declaration of its name belongs. */
  readonly isSignature?: boolean;
  /** For a Go constant in a group: the expression that gives its value, with its place if that counts. */
  readonly value?: string;
}

/** A node of a syntax tree, under its parser's name for its kind. */
export interface TreeNode extends Span {
  readonly kind: string;
}

/** A parsed text. */
export interface Parsed {
  readonly parser: "oxc" | "tree-sitter" | "markdown";
  /** In order of their starts. */
  readonly declared: readonly Declared[];
  readonly comments: readonly Span[];
  readonly imports?: readonly string[];
  readonly errors: readonly Span[];
  /** For prose, whose symbols reach from one heading to the next. Only the headings are then `declared`. */
  readonly sections?: readonly Declaration[];
  /** The nodes that hold the character at an offset, outermost first. */
  nodesAt(offset: number): TreeNode[];
  /** The strings that span lines, and perhaps others, in order. */
  strings(): Span[];
  /** The directives and docstrings, in order. */
  openings(): Span[];
}

/** A language's own way to its declarations. Where it gives none, the grammar is asked. */
export type Parse = (path: string, text: string, rules: SymbolRules) => Parsed | undefined;

/** The symbols around a place in the tree. */
export interface Scope {
  /** That of the symbol directly around it. */
  readonly kind?: Kind;
  readonly names: readonly string[];
  readonly depth: number;
  readonly isLocal: boolean;
}

const RUNS: readonly Kind[] = ["function", "method", "test"];
const HAS_MEMBERS: readonly Kind[] = ["class", "interface", "struct", "enum", "trait", "impl", "type"];

/** The scope of a whole file. */
export const FILE: Scope = { names: [], depth: 0, isLocal: false };

/** The scope inside a symbol, whose members are filed under `names`. */
export const inside = (scope: Scope, kind: Kind, names: readonly string[]): Scope => ({
  kind,
  names,
  depth: scope.depth + 1,
  isLocal: scope.isLocal || RUNS.includes(kind),
});

/** The scope inside code that runs and has no name. */
export const insideAnonymous = ({ names, depth }: Scope): Scope => ({ names, depth, isLocal: true });

/** What a declaration is where it stands, if it is a symbol there. */
export function kindIn(scope: Scope, declared: Kind, { holdsFunction = false } = {}): Kind | undefined {
  const isMember = scope.kind !== undefined && HAS_MEMBERS.includes(scope.kind);
  if (declared === "function") return isMember ? "method" : declared;
  if (declared === "field") return isMember ? declared : undefined;
  if (declared !== "variable") return declared;
  if (isMember) return "field";
  if (holdsFunction) return "function";
  return scope.isLocal || scope.kind === "variable" || scope.kind === "field" ? undefined : declared;
}

/** The words of a rule that lists several with spaces between. */
export const listOf = (words = ""): string[] => words.split(" ").filter(Boolean);
