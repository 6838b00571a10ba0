// The public surface of `@multiedit/syntax`.
export type {
  Access,
  Binding,
  Bindings,
  Import,
  ImportStatement,
  Member,
  MemberUse,
  ModuleString,
  Run,
  Statement,
  Use,
  Word,
} from "./bindings.ts";
export { Syntax, type SyntaxOptions } from "./syntax.ts";
export type { Block, ModuleReference, Modules, Names, Verdict } from "./types.ts";
