// The verdict on layout: whether every changed file is as its formatter wants it, or else why that is not known.

import { displayPath } from "@multiedit/files";
import type { Formatting } from "@multiedit/planner";
import { few } from "@multiedit/text";
import { type Check, trustAdvice } from "./check.ts";

/** The planner has run the formatters. This only words what became of each file. */
export const checkFormat: Check = async (call, { formatting = [] }) => {
  if (formatting.length === 0) return [];
  const unchecked = formatting.filter(({ status }) => status !== "ok");
  if (unchecked.length === 0) return [{ summary: "format: ok" }];
  const reasons = few([...new Set(unchecked.map(reasonOf))], 3);
  const names = unchecked.map(({ path }) => displayPath(call.cwd, path));
  const where = unchecked.length < formatting.length ? `${few(names, 3)}: ` : "";
  const verdict = { summary: `format: not checked (${where}${reasons})` };
  return unchecked.some(({ status }) => status === "untrusted") ? [verdict, trustAdvice(call)] : [verdict];
};

function reasonOf({ status, formatter, failure }: Formatting): string {
  if (status === "untidy") return "not formatted before";
  if (status === "untrusted") return "no trust";
  if (status === "literal") return "left as sent";
  return `${formatter} ${failure}`;
}
