export { Syntax, type SyntaxOptions } from "./syntax.ts";
export type { Block, Match, Search, Verdict } from "./types.ts";
