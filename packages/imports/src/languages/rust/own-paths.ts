// Rewrites the paths in moved Rust text that start with `self`, `super` or `crate`.
import type { Use } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import { partsOf, type SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { isIn, isSame, type Path, resolve, spell } from "./crate.ts";
import { movedText, pathAfterMoves, type Scene, sceneMoving } from "./scene.ts";

export const isPathKeyword = (name: string): boolean => ["crate", "self", "super"].includes(name);

/** The splice that has the first `count` segments of a use mean a module. */
function restart({ to }: Scene, use: Use, count: number, module: Path): Splice {
  const last = [use, ...use.members][count - 1];
  return { from: use.from, to: last.to, insert: isSame(module, to.path) ? "self" : spell(module) };
}

/** The splice by which a use goes on meaning `path`, if it needs one. */
function rebased(scene: Scene, file: SourceFile, use: Use, path: Path): Splice | undefined {
  const segments = partsOf(use);
  const keywordCount = segments.filter(isPathKeyword).length;
  const base = path.slice(0, path.length - (segments.length - keywordCount));
  const moving = sceneMoving(scene, path);
  if (moving && isIn(base, moving.from.path))
    return restart(scene, use, keywordCount + moving.from.path.length - base.length, moving.to.path);
  if (use.name === "crate") return undefined;

  // In `use super::{a, b}` inside a function, the names in braces are not known, and so cannot be made visible.
  const isBeforeList = segments.length === keywordCount;
  if (isBeforeList && !isIn(base, scene.to.path)) {
    const problem = `the \`use ${use.name}::…\` at ${scene.project.placeOf(file, use.from)} cannot follow`;
    throw new Refusal(`${problem}. Put it at the top of its file first`, scene.transfer.step);
  }
  return restart(scene, use, keywordCount, base);
}

/** Gives all paths into the crate that such uses take afterwards. */
export async function rebasePaths(scene: Scene): Promise<Path[]> {
  const { project, from, to } = scene;
  const original = await project.original(from.file);
  const { file, uses } = await movedText(scene);
  const splices: Splice[] = [];
  const paths: Path[] = [];
  for (const use of uses.filter(({ name }) => isPathKeyword(name))) {
    if (use.depth && use.name !== "crate") {
      const problem = `\`${use.name}\` at ${project.placeOf(file, use.from)} is in an inner module, and cannot follow`;
      throw new Refusal(`${problem}. Start that path with \`crate\` first`, scene.transfer.step);
    }
    const path = resolve(from.path, original, partsOf(use)) as Path;
    const splice = rebased(scene, file, use, path);
    if (splice) splices.push(splice);
    paths.push(pathAfterMoves(scene, path));
  }
  await project.splice(to.file, splices);
  return paths;
}
