// What a Rust macro declares can be neither found nor made more visible. So a move may not part it from its users.
import type { Word } from "@multiedit/syntax";
import type { SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { isIn } from "./crate.ts";
import { isInPrelude, Meanings } from "./meanings.ts";
import { movedText, type Scene } from "./scene.ts";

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
  const { project, crate, from, to, names } = scene;
  const moved = await movedText(scene);
  const source = await project.parsed(from.file);
  const meanings = new Meanings(scene);
  const usedNames = namesOf(moved.uses.filter(({ isMacro, name }) => !isMacro && !names.has(name)));
  for (const word of unknownIn(source).filter(({ name }) => usedNames.has(name) && !isInPrelude(name))) {
    if ((await meanings.ofName(from, word.name)) === undefined) throw refusalOf(scene, source, word);
  }

  // A private method is seen in its module and in all below it.
  const usedMembers = namesOf(moved.memberUses.filter((use) => isAfterDotOrColons(moved.file, use)));
  const ofText = unknownIn(moved.file).filter(moved.isMoved);
  for (const module of crate.modules) {
    const goesOutOfSight = isIn(module.path, from.path) && !isIn(module.path, to.path);
    const losesSight = ofText.length > 0 && isIn(from.path, module.path) && !isIn(to.path, module.path);
    if (!goesOutOfSight && !losesSight) continue;
    const file = await project.parsed(module.file);
    const lost = goesOutOfSight ? unknownIn(file).find(({ name }) => usedMembers.has(name)) : undefined;
    if (lost) throw refusalOf(scene, file, lost);
    const usedThere = namesOf(file.bindings.memberUses?.filter((use) => isAfterDotOrColons(file, use)));
    const taken = losesSight ? ofText.find(({ name }) => usedThere.has(name)) : undefined;
    if (taken) throw refusalOf(scene, moved.file, taken);
  }
}

/** Any token of a macro's arguments counts as the use of a member, since it may be a field's name. */
const isAfterDotOrColons = ({ text }: SourceFile, { from }: Word) => text[from - 1] === "." || text[from - 1] === ":";
