// The verdict on layout: whether every changed file is as its formatter wants it, or else why that is not known.

import { displayPath } from "@multiedit/files";
import type { Formatting } from "@multiedit/planner";
import { few } from "@multiedit/text";
import type { Check } from "./check.ts";

/** The planner has run the formatters. This only words what became of each file. */
export const checkFormat: Check = async ({ cwd }, { formatting = [] }) => {
  if (formatting.length === 0) return [];
  const unchecked = formatting.filter(({ status }) => status !== "ok");
  if (unchecked.length === 0) return [{ summary: "format: ok" }];
  const reasons = few([...new Set(unchecked.map(reasonOf))], 3);
  const names = unchecked.map(({ path }) => displayPath(cwd, path));
  const where = unchecked.length < formatting.length ? ` in ${few(names, 3)}` : "";
  return [{ summary: `format: not checked${where} (${reasons})` }];
};

function reasonOf({ status, formatter, failure }: Formatting): string {
  if (status === "untidy") return "not formatted before";
  if (failure === "needs trust") return "no trust";
  return failure === "was not asked" ? "left as sent" : `${formatter} ${failure}`;
}
