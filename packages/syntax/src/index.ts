// The public surface of `@multiedit/syntax`.
export type { Binding, Bindings, Import, ImportStatement, ModuleString, Run, Statement, Use } from "./bindings.ts";
export { Syntax, type SyntaxOptions } from "./syntax.ts";
export type { Block, ModuleReference, Modules, Names, Verdict } from "./types.ts";
