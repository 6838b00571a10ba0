export { Syntax, type SyntaxOptions } from "./syntax.ts";
export type { Block, Match, Misfit, Rewrite, Rewritten, Search, Verdict } from "./types.ts";
