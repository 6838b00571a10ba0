// What a move between Rust modules cannot be shown to survive.
import { dirname } from "node:path";
import type { Import, Use } from "@multiedit/syntax";
import { wholeWords } from "@multiedit/text";
import { Refusal } from "../../refusal.ts";
import { absolute, isSame, type Module, spell } from "./crate.ts";
import { manifestAbove } from "./manifest.ts";
import { movedText, type Scene } from "./scene.ts";

const MOVABLE = /^(function|struct|enum|union|trait|impl|type|const|static)_item$/;
/** Macros whose value depends on the file or the module that they stand in. */
const OF_OWN_FILE = /^include(_str|_bytes)?$/;
const OF_OWN_MODULE = /^(file|module_path)$/;

/** In the edition of 2015, which is Cargo's default, a `use` path starts from the crate's root. */
async function checkEdition({ project, crate, transfer }: Scene): Promise<void> {
  const manifest = await manifestAbove(project, crate.root);
  if (manifest === undefined || /^\s*edition\b(?!.*2015)/m.test(manifest)) return;
  throw new Refusal(
    "paths can follow only from the edition of 2018 on. Run `cargo fix --edition` first",
    transfer.step,
  );
}

/** Refuses text that is no list of items, or that depends on a macro, a condition or a name that cannot follow. */
export async function checkMove(scene: Scene): Promise<void> {
  const { project, transfer, from, to } = scene;
  await checkEdition(scene);
  const moved = await movedText(scene);

  const stray = moved.statements.find(({ form = "" }) => !MOVABLE.test(form));
  if (stray) {
    const line = project.quote(moved.file, stray.from);
    throw new Refusal(`${line} is a macro, a module or an import, whose users cannot follow`, transfer.step);
  }
  if (new Set(from.conditions).symmetricDifference(new Set(to.conditions)).size > 0) {
    const problem = `${project.nameOf(to.file)} is compiled under other conditions than ${project.nameOf(from.file)}`;
    throw new Refusal(`${problem}. Choose a module beside the old one`, transfer.step);
  }
  for (const name of scene.names) await checkName(scene, name);
  const firstCalls = new Map(moved.uses.filter(({ isMacro }) => isMacro).map((call) => [call.name, call]));
  for (const call of firstCalls.values()) await checkMacroCall(scene, call);
}

/** Refuses an item that its old module cannot pass on. */
async function checkName(scene: Scene, name: string): Promise<void> {
  const { project, crate, transfer, from, to } = scene;
  if (name === "main" && from.path.length === 0 && !crate.isLibrary)
    throw new Refusal("the program's `main` stays in its root", transfer.step);

  const source = await project.parsed(from.file);
  const namesakes = source.declarationsOf(name).filter((item) => source.statementAt(item.from)?.form !== "mod_item");
  // A step may have imported it from its new place.
  const isNewPath = ({ module }: Import) => absolute(from.path, source, module) === spell([...to.path, name]);
  if (transfer.isMove && (namesakes.length > 0 || !source.importsOf(name).every(isNewPath))) {
    const problem = `${project.nameOf(from.file)} has another ${name}, such as one under another \`cfg\``;
    throw new Refusal(`${problem}. Move both by \`from\`/\`to\``, transfer.step);
  }
}

/** The names in a macro's own text are looked up where it is called, so those must be there in the new module too. */
async function checkMacroCall(scene: Scene, { name, from: at }: Use): Promise<void> {
  const { project, crate, transfer, from, to } = scene;
  if (OF_OWN_MODULE.test(name)) {
    const place = project.placeOf(await project.parsed(to.file), at);
    project.remarks.warn(`the moved text now means its new file by ${name}! at`, place);
  }
  if (OF_OWN_FILE.test(name) && dirname(from.file) !== dirname(to.file))
    throw new Refusal(`the path in ${name}! starts from its file. Choose a file in the same folder`, transfer.step);

  const original = await project.original(from.file);
  for (const path of await project.holding([`macro_rules! ${name}`], "rust")) {
    const definer = await project.parsed(path);
    const definition = definer.declarationsOf(name).at(0);
    const home = crate.moduleIn(path);
    if (!definition || !home) continue;
    const needed = definer.usesIn(definition).find((use) => original.binds(use.name) && !use.isMacro);
    if (needed)
      throw new Refusal(
        `the text calls the macro ${name}!, which needs ${needed.name} where it is called`,
        transfer.step,
      );
    if (original.importsOf(name).length === 0 && !(await seesMacro(scene, name, home)))
      throw new Refusal(
        `the text calls the macro ${name}!, which the new module may not see. Choose a new one inside the old one`,
        transfer.step,
      );
  }
}

/** A macro is known only below its definition. The `mod` line of a new module goes below all others and their macros. */
async function seesMacro({ project, from, to }: Scene, name: string, home: Module): Promise<boolean> {
  if (!(await project.isNew(to.file))) return wholeWords((await project.original(to.file)).text, name).length > 0;
  if (home === from) return isSame(to.path.slice(0, -1), from.path);
  return home.path[0] !== from.path[0];
}
