// The table of languages. One that has rules of its own has a folder here, and any parser of its own is in `syntax`.
import { c, cpp } from "./c/index.ts";
import { component } from "./component/index.ts";
import { csharp } from "./csharp/index.ts";
import { css } from "./css/index.ts";
import { go } from "./go/index.ts";
import { html } from "./html/index.ts";
import { java } from "./java/index.ts";
import { json } from "./json/index.ts";
import { type Language, language } from "./language.ts";
import { markdown } from "./markdown/index.ts";
import { notebook } from "./notebook/index.ts";
import { php } from "./php/index.ts";
import { python } from "./python/index.ts";
import { ruby } from "./ruby/index.ts";
import { rust } from "./rust/index.ts";
import { shell, zsh } from "./shell/index.ts";
import { toml } from "./toml/index.ts";
import { javascript, tsx, typescript } from "./typescript/index.ts";
import { xml } from "./xml/index.ts";
import { yaml } from "./yaml/index.ts";

export type { Language, LanguageGrammar } from "./language.ts";
export type { SymbolKind, SymbolRules } from "./symbol-rules.ts";

/** A language that is known by a grammar which the user installs. */
const byGrammar = (name: string, extensions: string[], particulars?: Partial<Language>) =>
  language(name, extensions, { grammar: { name }, ...particulars });

/** Text of which only the comments are known. */
const plain = (name: string, comment: Language["comment"], extensions: string[]) =>
  language(name, extensions, { comment, gate: "none", isDocument: true });

const ALL = [
  ...[typescript, tsx, javascript, python, go, rust, java, c, cpp, csharp, php, ruby, shell, zsh],
  ...[json, yaml, toml, css, html, xml, markdown, component, notebook],
  byGrammar("dart", ["dart"], { servers: ["dart language-server"] }),
  byGrammar("elixir", ["ex", "exs"], { comment: "#" }),
  byGrammar("haskell", ["hs"], { comment: "--" }),
  byGrammar("kotlin", ["kt", "kts"], { indent: "    ", gate: "warns", servers: ["kotlin-language-server"] }),
  byGrammar("lua", ["lua"], { comment: "--", servers: ["lua-language-server"] }),
  byGrammar("scala", ["scala"]),
  byGrammar("sql", ["sql"], { comment: "--" }),
  byGrammar("swift", ["swift"], { gate: "warns", servers: ["sourcekit-lsp"] }),
  { ...plain("prose", "<!--", ["txt", "rst", "csv"]), layout: markdown.layout },
  plain("configuration", "#", ["", "ini", "cfg", "conf", "env", "pl", "r", "mk", "tf", "nix", "ps1"]),
];

/** Every language, by its name. */
export const LANGUAGES: Readonly<Record<string, Language>> = Object.fromEntries(
  ALL.map((entry) => [entry.name, entry]),
);

const UNKNOWN = plain("unknown", "//", []);
const BY_EXTENSION = new Map(ALL.flatMap((entry) => entry.extensions.map((extension) => [extension, entry])));

/** In lower case and without its dot. A name that only starts with a dot has none. */
export const extensionOf = (path: string): string => /[^/\\]\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? "";

/** The entry for a file's extension, or one that assumes nothing. */
export const languageOf = (path: string): Language => BY_EXTENSION.get(extensionOf(path)) ?? UNKNOWN;

/** A path whose extension names a file's language: its own, or for a script with none, one by its shebang. */
export function pathByShebang(path: string, text: string): string {
  if (extensionOf(path) !== "" || !text.startsWith("#!")) return path;
  const words = text.slice(2, 200).split("\n", 1)[0].split(/\s+/);
  const programs = words.map((word) => word.slice(word.lastIndexOf("/") + 1));
  const named = ALL.find(({ interpreters }) => programs.some((program) => interpreters?.test(program)));
  return named ? `${path}.${named.extensions[0]}` : path;
}

/** The entry whose grammar has this ast-grep name, or one that assumes nothing. */
export const languageOfGrammar = (name: string): Language =>
  ALL.find(({ grammar }) => grammar?.name === name) ?? UNKNOWN;

/** Whether files like this one can have symbols. */
export const hasSymbols = (path: string): boolean =>
  languageOf(path) === markdown || languageOf(path).embeds === true || languageOf(path).grammar?.symbols !== undefined;
