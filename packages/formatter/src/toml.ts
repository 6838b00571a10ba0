// Reads settings in TOML. The parser is loaded on first use.
import { createRequire } from "node:module";

/** A TOML table. */
export type Table = Record<string, unknown>;

/** A value as a table; an empty one if it is none. */
export const tableOf = (value: unknown): Table => (typeof value === "object" && value ? (value as Table) : {});

/** Throws if the text is not TOML. */
export function parseToml(text: string): Table {
  const toml: typeof import("toml-eslint-parser") = createRequire(import.meta.url)("toml-eslint-parser");
  return toml.getStaticTOMLValue(toml.parseTOML(text)) as Table;
}
