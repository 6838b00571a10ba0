// The check for each kind of gate that a language's entry can name.
import { type Language, languageOf } from "@multiedit/text/languages";
import { markerFaults } from "./conflicts.ts";
import type { Judge } from "./gate.ts";
import type { Parsers } from "./parsers.ts";
import { shellFaults } from "./shell.ts";

/** JSON files whose own tools read them with comments. */
const COMMENTED_JSON = new RegExp(
  [
    /\.(jsonc|code-workspace|code-snippets)$/,
    /\/\.(vscode|devcontainer|zed|cursor)\//,
    /[/.][tj]sconfig[^/]*\.json$/,
    /\/(appsettings[^/]*|launchSettings|global|api-extractor|rush|language-configuration|[^/]*-color-theme)\.json$/,
    /\/\.?(devcontainer(-feature)?|eslintrc|oxlintrc|oxfmtrc|babelrc|babel\.config|markdownlint|cspell|renovate)\.json$/,
    /\/(deno|turbo|nx|tslint|typedoc|tsdoc(-metadata)?|pyrightconfig|dprint|wrangler|opencode)\.json$/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);
/** The pragma, in the comments that a file starts with. */
const FLOW =
  /^(?:\s|#!.*|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/|["']use \w+["'];?)*(?:\/\/.*|\/\*(?:[^*]|\*(?!\/))*)@(?:no)?flow\b/;

const takesComments = (path: string) => COMMENTED_JSON.test(`/${path.replaceAll("\\", "/")}`);

/** Go's, Jinja's and ERB's tags, but not the `${{ }}` of a GitHub workflow, nor a tag in quotes. */
const TEMPLATE = /(?<![$"'])\{\{|\{%|<%/;
const OTHER_SHELL = /^#!.*\b(zsh|ksh|fish|t?csh|bats|expect|tclsh|perl|python\d?)\b/;

/** Whether a file is in a dialect that no parser here reads: Flow, a template for YAML or TOML, or another shell's. */
export function isDialect(path: string, text: string): boolean {
  const { gate } = languageOf(path);
  if (gate === "yaml" || gate === "toml") return TEMPLATE.test(text);
  return gate === "shell" ? OTHER_SHELL.test(text) : /\.[cm]?jsx?$/i.test(path) && FLOW.test(text.slice(0, 4000));
}

/** Whether a file has what a strict reader refuses, and may thus keep it: comments in JSON, or the syntax of TOML 1.1. */
export async function isRelaxed(parsers: Parsers, path: string, text: string): Promise<boolean> {
  const { gate } = languageOf(path);
  if ((gate !== "json" && gate !== "toml") || takesComments(path) || text.trim() === "") return false;
  const faults = async (relaxed: boolean) => (await parsers.helper().run(`${gate}Faults`, text, { relaxed })) ?? [];
  const strict = await faults(false);
  if (strict.length === 0) return false;
  const relaxed = await faults(true);
  return relaxed.length < strict.length || (gate === "toml" && relaxed[0].from > strict[0].from);
}

/** Whether a file has code that its check passes over: a component's template and styles, or a page's scripts. */
export function isCheckedInPart(path: string, text: string): boolean {
  const { gate } = languageOf(path);
  if (gate === "html") return /<(script|style)\b[^>]*>\s*(?!<\/)\S/i.test(text);
  const checked =
    /<!--.*?-->|^<script(?![^>]*\s(?:type=["']?(?!["']|module|text\/javascript)|lang=["']?(?!["']|[jt]sx?\b|typescript))).*?<\/script>/gms;
  return gate === "component" && text.replace(checked, "").trim() !== "";
}

type JudgeOf = (parsers: Parsers, path: string, options: { relaxed: boolean }) => Judge | undefined;

function byGrammar(parsers: Parsers, path: string): Judge | undefined {
  const grammar = parsers.grammars.find(path);
  return grammar && { faults: (text) => parsers.helper(grammar).run("grammarFaults", grammar.name, text) };
}

const JUDGES: Record<Language["gate"], JudgeOf> = {
  script: (parsers, path) => ({
    faults: (text) => parsers.helper().run("scriptFaults", path, text),
    allFaults: byGrammar(parsers, path)?.faults,
  }),
  python: (parsers) => ({ faults: (text) => parsers.helper().run("pythonFaults", text) }),
  json: (parsers, path, { relaxed }) => ({
    faults: (text) => parsers.helper().run("jsonFaults", text, { relaxed: relaxed || takesComments(path) }),
  }),
  css: (parsers) => ({ faults: (text) => parsers.helper().run("cssFaults", text) }),
  html: (parsers) => ({
    async faults(text) {
      const faults = await parsers.helper().run("htmlFaults", text);
      return faults && [...markerFaults(text), ...faults];
    },
  }),
  component: (parsers) => ({ faults: (text) => parsers.helper().run("componentFaults", text) }),
  yaml: (parsers) => ({ faults: (text) => parsers.helper().run("yamlFaults", text) }),
  toml: (parsers, _, options) => ({ faults: (text) => parsers.helper().run("tomlFaults", text, options) }),
  go(parsers, path) {
    const grammar = parsers.grammars.find(path);
    return grammar && { faults: (text) => parsers.helper(grammar).run("goFaults", text) };
  },
  shell: () => ({ faults: shellFaults }),
  grammar: byGrammar,
  "grammar-warns": byGrammar,
  // The user may have installed a grammar that the table does not know.
  none: byGrammar,
};

/** The check for a file's language, if there is one. */
export const judgeOf: JudgeOf = (parsers, path, options) => JUDGES[languageOf(path).gate](parsers, path, options);

/** For code whose grammar is not installed. It finds only conflict markers. */
export const MARKERS_ONLY: Judge = { faults: async (text) => markerFaults(text) };
