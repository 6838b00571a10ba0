// Rust. An item goes to another module of its crate with its `impl` blocks, and the old module passes it on.
import type { CompiledLanguage } from "../../language.ts";
import type { Project } from "../../project/project.ts";
import { scenesOf } from "./arrivals.ts";
import { checkMove } from "./checks.ts";
import { checkClashes } from "./clashes.ts";
import { Crate, type Path } from "./crate.ts";
import { checkGenerated } from "./generated.ts";
import { bringNeeds } from "./needs.ts";
import { keepReach, openBothWays } from "./opening.ts";
import { type Offered, passOn } from "./passing-on.ts";
import type { Scene } from "./scene.ts";
import { dropUnusedUses } from "./unused-uses.ts";

export function rust(project: Project): CompiledLanguage {
  return {
    async follow(transfers) {
      for (const scenes of await scenesOf(project, transfers)) await followInCrate(scenes);
    },
    dropUnusedImports: async (path) => dropUnusedUses(project, path, await Crate.holding(project, path)),
  };
}

/** Each stage is done for all scenes before the next, since the text of one may use that of another. */
async function followInCrate(scenes: readonly Scene[]): Promise<void> {
  for (const scene of scenes) await checkMove(scene);
  for (const scene of scenes) await checkGenerated(scene);
  await checkClashes(scenes);
  const needed: Path[][] = [];
  for (const scene of scenes) needed.push(await bringNeeds(scene));
  const offered: Offered[] = [];
  for (const scene of scenes) offered.push(await passOn(scene));
  for (const [n, scene] of scenes.entries()) await keepReach(scene, offered[n].passedOn);
  for (const [n, scene] of scenes.entries()) await openBothWays(scene, needed[n], offered[n]);
  for (const { project, crate, from } of scenes) await dropUnusedUses(project, from.file, crate);
}
