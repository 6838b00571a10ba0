// The modules that a script names. Text that only looks like an import, as in a comment, is taken for one: what is
// found here decides which files can be left out of a rename, so too much does no harm.

/** One mention of a module. */
export interface Import {
  readonly importer: string;
  readonly specifier: string;
  /** `names` for a list in braces, `all` for `export *`, and `whole` where the module itself can be passed on. */
  readonly takes: "names" | "all" | "whole";
  /** The text between the braces. */
  readonly names: string;
}

const CLAUSE = String.raw`(?:import|export)\s*(?:type\s*)?(?:\{(?<names>[^{}]*)\}|(?<star>\*))\s*from`;
const GAP = String.raw`(?:[\s(]|//[^\n]*\n|/\*(?:[^*]|\*(?!/)){0,1000}\*/){0,1000}`;
const SPECIFIER = "(?<quote>[\"'`])(?<specifier>.{1,1000}?)\\k<quote>";
const IMPORT = new RegExp(String.raw`\b(?:${CLAUSE}|from|import|require|module)(?=${GAP}${SPECIFIER})`, "g");

/** The imports in the text of the file at `importer`. */
export function importsIn(importer: string, text: string): Import[] {
  return Array.from(text.matchAll(IMPORT), ({ groups = {} }) => {
    const { specifier, names, star } = groups;
    // The default export of a CommonJS module is the module.
    const isByName = names !== undefined && !/\bdefault\b/.test(names);
    return { importer, specifier, takes: isByName ? "names" : star ? "all" : "whole", names: names ?? "" };
  });
}

/** Whether other files can get at a script's top-level names only by importing it. */
export const keepsItsNames = (text: string): boolean =>
  /^(?:import|export)\b(?!\s*\()/m.test(text) &&
  !/\bdeclare\s+(?:global|module)\b|\bexport\s+as\s+namespace\b/.test(text);

/** Whether a script may pass on, under the same name, a name that it imports. */
export const mayReexport = (text: string): boolean => /\bexport\s*(?:type\s*)?\{/.test(text);
