// The public surface of `@multiedit/syntax`.
export type { Binding, Bindings, Import, ImportStatement, Use } from "./bindings.ts";
export { Syntax, type SyntaxOptions } from "./syntax.ts";
export type { Block, ModuleReference, Modules, Names, Verdict } from "./types.ts";
