// The public surface of `@multiedit/syntax`.
export { Syntax, type SyntaxOptions } from "./syntax.ts";
export type { Block, ModuleReference, Modules, Names, Verdict } from "./types.ts";
