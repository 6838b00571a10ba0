// What a Rust macro declares can be neither found nor made more visible. So a move may not part it from its users.
import type { Word } from "@multiedit/syntax";
import type { SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { isIn } from "./crate.ts";
import { isInPrelude, Meanings } from "./meanings.ts";
import { type MovedText, movedText, type Scene } from "./scene.ts";

function refusalOf({ project, transfer }: Scene, file: SourceFile, { name, from }: Word): Refusal {
  const problem = `${name} may be declared by the macro at ${project.placeOf(file, from)}, and so cannot be made to follow`;
  return new Refusal(`${problem}. Keep it in one module with its users`, transfer.step);
}

const namesOf = (words: readonly { name: string }[] = []) => new Set(words.map(({ name }) => name));

/** The words of a file's macros, without those that it is known to have for something else. */
function unknownIn(file: SourceFile): Word[] {
  const members = namesOf(file.bindings.members);
  return (file.bindings.generated ?? []).filter(({ name }) => !file.binds(name) && !members.has(name));
}

/** Refuses text that may use what a macro declares, or that may declare by a macro what others use. */
export async function checkGenerated(scene: Scene): Promise<void> {
  const moved = await movedText(scene);
  await checkItemsThatStay(scene, moved);
  await checkMethodsThatStay(scene, moved);
  await checkMethodsThatLeave(scene, moved);
}

async function checkItemsThatStay(scene: Scene, moved: MovedText): Promise<void> {
  const { project, from, names } = scene;
  const source = await project.parsed(from.file);
  const meanings = new Meanings(scene);
  const usedNames = namesOf(moved.uses.filter(({ isMacro, name }) => !isMacro && !names.has(name)));
  for (const word of unknownIn(source).filter(({ name }) => usedNames.has(name) && !isInPrelude(name))) {
    if ((await meanings.ofName(from, word.name)) === undefined) throw refusalOf(scene, source, word);
  }
}

/** A private method is seen in its module and in all below it. The text may leave such a module. */
async function checkMethodsThatStay(scene: Scene, moved: MovedText): Promise<void> {
  const { project, crate, from, to } = scene;
  const called = calledNamesOf(moved.file, moved.memberUses);
  const leftModules = crate.modules.filter(({ path }) => isIn(path, from.path) && !isIn(path, to.path));
  for (const module of leftModules) {
    const file = await project.parsed(module.file);
    const word = unknownIn(file).find(({ name }) => called.has(name));
    if (word) throw refusalOf(scene, file, word);
  }
}

/** The text's own private methods are no longer seen in the old module, or below it. */
async function checkMethodsThatLeave(scene: Scene, moved: MovedText): Promise<void> {
  const { project, crate, from, to } = scene;
  const leaving = unknownIn(moved.file).filter(moved.isMoved);
  if (leaving.length === 0) return;
  const formerUsers = crate.modules.filter(({ path }) => isIn(from.path, path) && !isIn(to.path, path));
  for (const module of formerUsers) {
    const file = await project.parsed(module.file);
    const called = calledNamesOf(file, file.bindings.memberUses);
    const word = leaving.find(({ name }) => called.has(name));
    if (word) throw refusalOf(scene, moved.file, word);
  }
}

/** The names that follow a dot or `::`. The other uses of members are keys, and the bare tokens of macros. */
function calledNamesOf({ text }: SourceFile, memberUses: readonly Word[] = []): Set<string> {
  return namesOf(memberUses.filter(({ from }) => text[from - 1] === "." || text[from - 1] === ":"));
}
