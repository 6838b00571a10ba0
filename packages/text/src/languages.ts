// The one table of languages. Alignment, loose matching, the syntax gate and `ast` all read a file's entry here.
import type { Layout } from "./layout/layout.ts";
import * as layouts from "./layout/lexicons.ts";
import { scriptLayout } from "./layout/script.ts";
import { yamlLayout } from "./layout/yaml.ts";
import * as rules from "./symbol-rules.ts";

export type { SymbolKind, SymbolRules } from "./symbol-rules.ts";

/** A tree-sitter grammar, by the name that ast-grep knows it under. */
export interface LanguageGrammar {
  readonly name: string;
  /** `built-in` is compiled into ast-grep. The others are `@ast-grep/lang-NAME`: ours, or for the user to install. */
  readonly source: "built-in" | "bundled" | "installable";
  /** The kinds of node that are strings and may span lines. */
  readonly strings: readonly string[];
  /** Which of its nodes are symbols. Without this, the language has none. */
  readonly symbols?: rules.SymbolRules;
  /** Text to put around a pattern, where a call alone would read as a declaration or a cast. */
  readonly body?: readonly [before: string, after: string];
}

/** All that the project knows of one language. */
export interface Language {
  readonly extensions: readonly string[];
  /** Which whitespace means nothing. */
  readonly layout: Layout;
  /** How a comment starts. */
  readonly comment: "//" | "#" | "--" | "<!--";
  /** Which check finds its syntax errors: a parser of its own, its grammar, or none. A grammar that flags valid code only warns. */
  readonly gate:
    | "script"
    | "component"
    | "python"
    | "go"
    | "json"
    | "yaml"
    | "toml"
    | "shell"
    | "css"
    | "html"
    | "grammar"
    | "grammar-warns"
    | "none";
  /** `null` for a language in which `ast` cannot be used. */
  readonly grammar: LanguageGrammar | null;
}

const { unknownLayout } = layouts;
const C_BODY = ["void f() {\n", ";\n}"] as const;
/** What most grammars call their strings. A kind that a grammar lacks does no harm. */
export const COMMON_STRINGS = ["string", "string_literal", "raw_string_literal", "text_block", "heredoc_body"];

const script = (name: string, extensions: string[], options: { jsx: boolean }): Language => ({
  extensions,
  layout: scriptLayout(options),
  comment: "//",
  gate: "script",
  grammar: {
    name,
    source: "built-in",
    strings: ["string", "template_string", "template_literal_type"],
    symbols: rules.SCRIPT,
  },
});

type Particulars = Partial<Language> & Partial<Pick<LanguageGrammar, "body" | "source" | "symbols">>;

/** A language that is known by its grammar, which the user has to install unless it is `bundled`. */
function byGrammar(
  name: string,
  extensions: string[],
  { body, symbols, source = "installable", ...rest }: Particulars = {},
): Language {
  const grammar = { name, source, strings: COMMON_STRINGS, body, symbols };
  return { extensions, layout: unknownLayout, comment: "//", gate: "grammar", grammar, ...rest };
}

/** Text of which only the comments are known. */
const plain = (comment: Language["comment"], extensions: string[]): Language => ({
  extensions,
  layout: unknownLayout,
  comment,
  gate: "none",
  grammar: null,
});

/** Every language, by a name for people. */
export const LANGUAGES = {
  typescript: script("TypeScript", ["ts", "mts", "cts"], { jsx: false }),
  tsx: script("Tsx", ["tsx"], { jsx: true }),
  javascript: script("JavaScript", ["js", "mjs", "cjs", "jsx"], { jsx: true }),
  python: {
    extensions: ["py", "pyi"],
    layout: layouts.pythonLayout,
    comment: "#",
    gate: "python",
    grammar: { name: "python", source: "bundled", strings: ["string"], symbols: rules.PYTHON },
  },
  json: {
    extensions: ["json", "jsonc", "ipynb", "code-workspace", "code-snippets"],
    layout: layouts.jsonLayout,
    comment: "//",
    gate: "json",
    grammar: null,
  },
  css: {
    extensions: ["css"],
    layout: layouts.cssLayout,
    comment: "//",
    gate: "css",
    grammar: { name: "Css", source: "built-in", strings: [] },
  },
  html: {
    extensions: ["html", "htm"],
    layout: unknownLayout,
    comment: "<!--",
    gate: "html",
    grammar: { name: "Html", source: "built-in", strings: [] },
  },
  go: byGrammar("go", ["go"], {
    layout: layouts.goLayout,
    source: "bundled",
    gate: "go",
    symbols: rules.GO,
    body: ["func f() {\n", "\n}"],
  }),
  rust: byGrammar("rust", ["rs"], { layout: layouts.rustLayout, source: "bundled", symbols: rules.RUST }),
  java: byGrammar("java", ["java"], { layout: layouts.javaLayout, source: "bundled", symbols: rules.JAVA }),
  c: byGrammar("c", ["c", "h"], { layout: layouts.cLayout, body: C_BODY, symbols: rules.C, gate: "grammar-warns" }),
  cpp: byGrammar("cpp", ["cc", "cpp", "cxx", "hh", "hpp"], {
    layout: layouts.cLayout,
    body: C_BODY,
    symbols: rules.C,
    gate: "grammar-warns",
  }),
  csharp: byGrammar("csharp", ["cs"], { symbols: rules.CSHARP, gate: "grammar-warns" }),
  dart: byGrammar("dart", ["dart"]),
  elixir: byGrammar("elixir", ["ex", "exs"], { comment: "#" }),
  haskell: byGrammar("haskell", ["hs"], { comment: "--" }),
  kotlin: byGrammar("kotlin", ["kt", "kts"], { gate: "grammar-warns" }),
  lua: byGrammar("lua", ["lua"], { comment: "--" }),
  php: byGrammar("php", ["php"], { symbols: rules.PHP }),
  ruby: byGrammar("ruby", ["rb"], { comment: "#", symbols: rules.RUBY }),
  scala: byGrammar("scala", ["scala"]),
  sql: byGrammar("sql", ["sql"], { comment: "--" }),
  swift: byGrammar("swift", ["swift"], { gate: "grammar-warns" }),
  shell: byGrammar("bash", ["sh", "bash"], { layout: layouts.shellLayout, comment: "#", gate: "shell" }),
  zsh: byGrammar("bash", ["zsh"], { layout: layouts.shellLayout, comment: "#", gate: "grammar-warns" }),
  component: { ...plain("//", ["vue", "svelte"]), gate: "component" },
  yaml: byGrammar("yaml", ["yml", "yaml"], { layout: yamlLayout, comment: "#", gate: "yaml" }),
  toml: { ...plain("#", ["toml"]), layout: layouts.tomlLayout, gate: "toml" },
  markdown: plain("<!--", ["md", "markdown", "mdx"]),
  prose: plain("<!--", ["txt", "rst", "xml", "svg", "csv"]),
  configuration: plain("#", ["", "ini", "cfg", "conf", "env", "pl", "r", "mk", "tf", "nix", "ps1"]),
} satisfies Record<string, Language>;

const UNKNOWN = plain("//", []);
const BY_EXTENSION = new Map(
  Object.values<Language>(LANGUAGES).flatMap((language) =>
    language.extensions.map((extension) => [extension, language]),
  ),
);

/** In lower case and without its dot. A name that only starts with a dot has none. */
export const extensionOf = (path: string): string => /[^/\\]\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? "";

/** The entry for a file's extension, or one that assumes nothing. */
export const languageOf = (path: string): Language => BY_EXTENSION.get(extensionOf(path)) ?? UNKNOWN;

/** The entry whose grammar has this ast-grep name, or one that assumes nothing. */
export const languageOfGrammar = (name: string): Language =>
  Object.values<Language>(LANGUAGES).find(({ grammar }) => grammar?.name === name) ?? UNKNOWN;
