// The planner with real parsers, and with the syntax gate that an editor would add.
import { Syntax } from "@multiedit/syntax";
import { afterAll } from "vitest";
import { plan } from "./run.ts";

export const syntax = new Syntax();
afterAll(() => syntax.close());

export const PARSERS = {
  search: syntax.search.bind(syntax),
  outline: syntax.outline.bind(syntax),
  structure: syntax.structure.bind(syntax),
};

/** One file's text after some steps, or `{refused}` with the first reason. */
export async function editParsed(path, text, steps, request = {}) {
  const edits = [steps].flat().map((step) => ({ path, ...step }));
  const result = await plan({ [path]: text }, { edits, ...request }, PARSERS);
  if (!result.ok) return { refused: result.failures[0].reason };
  const after = result.files[0]?.after.raw ?? text;
  return (await syntax.check(path, text, after)).status === "broken" ? { refused: "syntax-error" } : after;
}
