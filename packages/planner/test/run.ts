import { anchorOf } from "@multiedit/hashline";
import { memoryFiles, planEdit } from "../src/index.ts";

export const plan = (tree, request, options) =>
  planEdit(Array.isArray(request) ? { edits: request } : request, { files: memoryFiles(tree), ...options });

/** The tree after the request, or the codes of its failures. */
export async function run(tree, request, options) {
  const result = await plan(tree, request, options);
  if (!result.ok) return result.failures.map(({ code }) => code).join();
  const after = { ...tree };
  for (const file of result.files) {
    if (file.after) after[file.name] = file.after.raw;
    else delete after[file.name];
  }
  return after;
}

/** One file's text after the steps, or the codes of their failures. A number as `from` or `to` stands for its anchor. */
export async function edit(text, steps, path = "f.txt") {
  const lines = text.replace(/^\ufeff/, "").split("\n");
  const anchored = (end) => (typeof end === "number" ? anchorOf(end - 1, lines[end - 1]) : end);
  const ends = (step) => ({ ...step, from: anchored(step.from), to: anchored(step.to) });
  const edits = [steps].flat().map((step) => ({ path, ...ends(step), source: step.source && ends(step.source) }));
  const result = await run({ [path]: text }, edits);
  return typeof result === "string" ? result : result[path];
}
