// Runs the code of a selector that the table names.
import { SELECTORS, type Selector } from "./arguments/selectors.ts";
import type { Locate, Query, Select, Use } from "./selection.ts";
import type { Chosen } from "./step.ts";
import type { WorkingFile } from "./working-file.ts";

type Fields = Chosen["fields"];
type Code = { select: Select<Fields>; locate?: Locate<Fields> };

let loaded: Promise<Map<Selector, Code>> | undefined;

/** Loads every selector's code, one at a time: under pi's loader, two imports that overlap can see a half-made module. */
async function loadAll(): Promise<Map<Selector, Code>> {
  const code = new Map<Selector, Code>();
  for (const selector of SELECTORS) code.set(selector, await selector.load());
  return code;
}

async function codeOf(selector: Selector): Promise<Code> {
  loaded ??= loadAll();
  return (await loaded).get(selector) as Code;
}

/** What a step's selector finds in the files of its scope. */
export const select = async ({ selector, fields }: Chosen, query: Query) =>
  (await codeOf(selector)).select(query, fields);

/** The lines that a selector of whole lines means in one file. */
export const locate = async ({ selector, fields }: Chosen, file: WorkingFile, use: Use) =>
  (await codeOf(selector)).locate?.(file, fields, use);
