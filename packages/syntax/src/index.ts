export { Syntax, type SyntaxOptions } from "./syntax.ts";
export type { Block, Match, Misfit, Names, Rewrite, Rewritten, Search, Verdict } from "./types.ts";
