// Runs a selector's code, which is the file of its name in this folder.
import { extname } from "node:path";
import { SELECTORS, type Selector } from "@multiedit/requests";
import type { StepFailure } from "../failures/failure.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Query, Range, Selected, Use } from "./selection.ts";

/** What a selector's file exports. Only one that can narrow another has `locate`. */
interface Code {
  select(query: Query, fields: Selector["fields"]): Promise<Selected>;
  locate(file: WorkingFile, fields: Selector["fields"], use: Use): Promise<Range | StepFailure | undefined>;
}

let loaded: Promise<Record<string, Code>> | undefined;

/** One at a time: under pi's loader, two imports that overlap can see a half-made module. */
async function loadAll(): Promise<Record<string, Code>> {
  const code: Record<string, Code> = {};
  for (const { name } of SELECTORS) code[name] = await import(`./${name}${extname(import.meta.url)}`);
  return code;
}

async function codeOf({ name }: Selector): Promise<Code> {
  loaded ??= loadAll();
  return (await loaded)[name];
}

/** A selection for each file of the query in which the selector has a match. */
export const select = async (selector: Selector, query: Query) =>
  (await codeOf(selector)).select(query, selector.fields);

/** The lines that a selector of whole lines means in one file. Undefined when the file has none. */
export const locate = async (selector: Selector, file: WorkingFile, use: Use) =>
  (await codeOf(selector)).locate(file, selector.fields, use);
