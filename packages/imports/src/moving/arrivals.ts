// What has to hold for the declarations that arrive in a file.
import type { Binding, Import } from "@multiedit/syntax";
import type { Context } from "../language.ts";
import { originOf, usedAsGlobal } from "../names/origin.ts";
import { rebinds, type SourceFile, startsIn } from "../project/source-file.ts";
import { Refusal } from "../refusal.ts";
import type { Transfer } from "../relocations.ts";

/** Whether a declaration is a value that can differ from one evaluation of it to the next. */
function isState(file: SourceFile, declaration: Binding): boolean {
  const isComputed = file.usesIn(declaration).some(({ role }) => role === "calls");
  const isVariable = file.usesOf(declaration.name).some(rebinds);
  return declaration.kind === "value" && (declaration.holds !== "nothing" || isComputed || isVariable);
}

/** Refuses to make a component's state for each instance a module's, or the reverse. */
export async function checkInstanceState({ project }: Context, { from, to, pieces }: Transfer): Promise<void> {
  const original = await project.original(from);
  const target = await project.parsed(to);
  for (const piece of pieces)
    for (const { name, isPerInstance = false } of target.declaredIn(piece)) {
      const old = original.declarationsOf(name).at(0);
      if (!old || Boolean(old.isPerInstance) === isPerInstance || !isState(original, old)) continue;
      const change = isPerInstance
        ? `is shared, and each instance of ${project.nameOf(to)} would get its own`
        : `is state of each instance of ${project.nameOf(from)}, and all would share one`;
      throw new Refusal(`${name} ${change}. Leave it there, and pass it as an argument`, piece.step);
    }
}

/** What arrives takes the place of the file's import of it. A name that means something else there is refused. */
export async function makeRoom(context: Context, { to, sources, pieces }: Transfer): Promise<void> {
  const { project, language } = context;
  const target = await project.parsed(to);
  const removed = new Set<Import>();
  for (const piece of pieces)
    for (const { name } of target.declaredIn(piece)) {
      const mend = "Rename one of the two first, or choose another file";
      const clash = new Refusal(`${project.nameOf(to)} already uses ${name} for something else. ${mend}`, piece.step);
      if (await usedAsGlobal(context, to, name)) throw clash;
      for (const item of target.importsOf(name).filter((candidate) => !startsIn(candidate, piece))) {
        const origin = await originOf(context, to, item);
        if (origin.name !== name || ![to, ...sources].includes(origin.module)) throw clash;
        if (item.statement.runs === "branch")
          throw new Refusal(
            `${project.nameOf(to)} imports ${name} under a condition. Remove that import first`,
            piece.step,
          );
        removed.add(item);
      }
    }
  await language.changeImports(to, { removed: [...removed] });
}
