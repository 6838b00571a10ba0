// In CommonJS, imports and exports are code like any other, and are not rewritten. A move there has to be whole as sent.
import { dirname } from "node:path";
import { isRelative } from "@multiedit/resolver";
import { few } from "@multiedit/text";
import type { Context } from "../../language.ts";
import { startsIn } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";

const MAX_NAMED = 8;

/** Refuses text out of a CommonJS file if the steps have left a name without its declaration. */
export async function checkCommonJs(
  { project, language }: Context,
  { from, to, pieces, isMove, step }: Transfer,
): Promise<void> {
  const original = await project.original(from);
  const source = await project.parsed(from);
  const target = await project.parsed(to);
  const refuse = (problem: string, names: readonly string[]) => {
    const mend = "CommonJS is not rewritten: add steps that require and export them";
    if (names.length > 0) throw new Refusal(`${problem} ${few([...new Set(names)], MAX_NAMED)}. ${mend}`, step);
  };
  const uses = pieces.flatMap((piece) => target.usesIn(piece));
  refuse(
    `${project.nameOf(to)} would lack`,
    uses.map(({ name }) => name).filter((name) => original.binds(name) && !target.binds(name)),
  );
  const inText = target.bindings.moduleStrings.filter((named) => pieces.some((piece) => startsIn(named, piece)));
  const isUnchanged = (module: string) => original.bindings.moduleStrings.some((named) => named.module === module);
  const paths = inText.map(({ module }) => module).filter((module) => isRelative(module) && isUnchanged(module));
  if (dirname(from) !== dirname(to)) refuse(`${project.nameOf(to)} would not find`, paths);
  if (!isMove) return;

  const arrived = pieces.flatMap((piece) => target.declaredIn(piece)).map(({ name }) => name);
  refuse(
    `${project.nameOf(from)} would lack`,
    arrived.filter((name) => source.usesOf(name).length > 0 && !source.binds(name)),
  );
  const exportsIn = (file: typeof source) =>
    [...file.usesOf("exports"), ...file.usesOf("module")]
      .filter(({ role }) => role === "sets")
      .flatMap(({ members }) => members.at(-1)?.name ?? []);
  const lost = [...new Set(exportsIn(original)).difference(new Set(exportsIn(source)))];
  for (const path of await project.holding(lost, "typescript")) {
    const file = await project.skimmed(path);
    if (path === from || file.text !== (await project.original(path, { importsOnly: true })).text) continue;
    for (const { module } of [...file.bindings.moduleStrings, ...file.imports])
      if ((await language.modules.find(path, module)) === from)
        refuse(
          `${project.nameOf(path)} would miss`,
          lost.filter((name) => file.text.includes(name)),
        );
  }
}
