// Shows that the program loads as it did, or throws a `LoadingRefusal`.
import type { Context } from "../language.ts";
import { familyOf } from "../project/library.ts";
import { LoadingRefusal } from "../refusal.ts";
import { adviceFor } from "./advice.ts";
import { checkEffects } from "./effects.ts";
import { liftAppended } from "./lifting.ts";
import { checkReadiness } from "./readiness.ts";
import { type Scene, sceneOf } from "./scene.ts";

/** A script that comes to be imported while it runs is loaded a second time, with a second copy of all its state. */
async function checkScripts(scene: Scene): Promise<void> {
  const { context, loading, involved, before, after } = scene;
  const { project } = context;
  for (const path of involved) {
    if (!after.reachedFrom([path]).has(path) || !(await loading.isScript?.(path))) continue;
    const oldPath = project.oldPathOf(path);
    await before.add([oldPath]);
    if (before.reachedFrom([oldPath, ...(before.nodes.get(oldPath)?.packages ?? [])]).has(oldPath)) continue;
    const problem = `${project.nameOf(path)} is a script, and would be loaded a second time, by an import`;
    throw new LoadingRefusal("circle", `${problem}. ${await adviceFor(scene)}`);
  }
}

function tellOfCircles({ context, before, after }: Scene): void {
  const { project, transfers } = context;
  for (const { from, to, step } of transfers) {
    const importEachOther = (graph: Scene["after"], a: string, b: string) => graph.imports(a, b) && graph.imports(b, a);
    if (importEachOther(after, from, to) && !importEachOther(before, project.oldPathOf(from), project.oldPathOf(to)))
      project.remarks.tell("these now import each other:", `${project.nameOf(from)} and ${project.nameOf(to)}`, step);
  }
}

/** Puts appended text in its place, and judges the result. `involved` are the files of the moves and renames. */
export async function checkLoading(context: Context, involved: readonly string[]): Promise<void> {
  const { project, language, family } = context;
  const { loading } = language;
  if (!loading) return;
  const existing: string[] = [];
  for (const path of involved)
    if ((await project.exists(path)) && (await project.skimmed(path)).isParsed) existing.push(path);
  if (existing.length === 0) return;
  for (const path of existing) await liftAppended(sceneOf(context, loading, existing), path);

  const scene = sceneOf(context, loading, existing);
  await scene.after.add(existing);
  await checkScripts(scene);
  await checkReadiness(scene);
  const amended = [...project.splices().keys()].filter((path) => familyOf(path) === family);
  await checkEffects(scene, [...new Set([...existing, ...amended])]);
  tellOfCircles(scene);
}
