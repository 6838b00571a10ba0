import { parseAllDocuments } from "yaml";
import type { Fault } from "../types.ts";

/** The errors of a YAML text, repeated keys among them. Tags that only its own tool knows are none. */
export function yamlFaults(text: string): Fault[] {
  const errors = parseAllDocuments(text, { prettyErrors: false, logLevel: "silent", merge: true }).flatMap(
    (document) => document.errors,
  );
  return errors.map(({ pos: [from, to], message }) => ({ from, to, message }));
}
