// What holds for a Python file as a whole, and so has to hold where its text goes.
import type { Use } from "@multiedit/syntax";
import { wholeWords } from "@multiedit/text";
import type { Context } from "../../language.ts";
import { Refusal } from "../../refusal.ts";
import { relocationsIn, type Transfer } from "../../relocations.ts";
import { isPackage } from "./dotted.ts";
import type { PythonModules } from "./modules.ts";

const FUTURE = { module: "__future__", imported: "annotations", local: "annotations" };

/** Annotations that were not evaluated stay so. */
async function carryFuture({ project, language }: Context, { from, to, pieces }: Transfer): Promise<void> {
  const original = await project.original(from);
  if (!original.importsOf(FUTURE.local).some(({ module }) => module === FUTURE.module)) return;
  const spans = pieces.flatMap(({ source }) => source.span ?? []);
  const annotations = spans.flatMap((span) => original.usesIn(span)).filter(({ isType }) => isType);
  // Only a built-in type by itself can be evaluated in every Python.
  const isCombined = (use: Use) => /[[|]/.test(original.slice({ from: Math.max(0, use.from - 2), to: use.to + 2 }));
  const mayFail = annotations.some((use) => original.binds(use.name) || isCombined(use));
  const hasCompanions = spans.some((span) => span.from === span.to) || spans.length < pieces.length;
  if (mayFail || hasCompanions || (await project.isNew(to))) await language.changeImports(to, { added: [FUTURE] });
}

/** A package has each of its modules as a name. */
async function checkNoSubmodule({ project }: Context, modules: PythonModules, { to, pieces }: Transfer): Promise<void> {
  const target = await project.parsed(to);
  for (const piece of pieces)
    for (const { name } of target.declaredIn(piece)) {
      const mend = "Rename one of the two first, or choose another file";
      if (await modules.find(to, `.${name}`))
        throw new Refusal(`${project.nameOf(to)} already uses ${name} for something else. ${mend}`, piece.step);
    }
}

/** See `Language`. */
export async function settleFiles(context: Context, modules: PythonModules): Promise<void> {
  const { project } = context;
  for (const transfer of context.transfers) {
    if (isPackage(transfer.to)) await checkNoSubmodule(context, modules, transfer);
    await carryFuture(context, transfer);
  }
  for (const { from, name, step } of relocationsIn(context)) {
    const stub = await project.text(`${from}i`);
    if (stub !== undefined && wholeWords(stub, name).length > 0)
      project.remarks.warn("a stub was left as it is:", project.nameOf(`${from}i`), step);
  }
}
