// What a move between Rust modules cannot be shown to survive.
import { dirname, join } from "node:path";
import { foldersAbove } from "@multiedit/files";
import { wholeWords } from "@multiedit/text";
import { Refusal } from "../../refusal.ts";
import { movedText, type Scene } from "./scene.ts";

const MOVABLE = /^(function|struct|enum|union|trait|impl|type|const|static)_item$/;
/** Macros whose value depends on the file or the module that they stand in. */
const OF_OWN_FILE = /^include(_str|_bytes)?$/;
const OF_OWN_MODULE = /^(file|module_path)$/;

/** In the edition of 2015, which is Cargo's default, a `use` path starts from the crate's root. */
async function checkEdition({ project, crate, transfer }: Scene): Promise<void> {
  for (const folder of foldersAbove(crate.root)) {
    const manifest = await project.text(join(folder, "Cargo.toml"));
    if (manifest === undefined) continue;
    if (/^\s*edition\b(?!.*2015)/m.test(manifest)) return;
    throw new Refusal(
      "paths can follow only from the edition of 2018 on. Run `cargo fix --edition` first",
      transfer.step,
    );
  }
}

/** Refuses text that is no list of items, or that leans on a macro, a condition or a name that cannot follow. */
export async function checkMove(scene: Scene): Promise<void> {
  const { project, crate, transfer, from, to } = scene;
  const refuse = (message: string) => {
    throw new Refusal(message, transfer.step);
  };
  await checkEdition(scene);
  const moved = await movedText(scene);
  const source = await project.parsed(from.file);
  const original = await project.original(from.file);

  const stray = moved.statements.find(({ form = "" }) => !MOVABLE.test(form));
  if (stray)
    refuse(`${project.quote(moved.file, stray.from)} is a macro, a module or an import, whose users cannot follow`);
  if (
    !from.conditions.every((line) => to.conditions.includes(line)) ||
    !to.conditions.every((line) => from.conditions.includes(line))
  )
    refuse(
      `${project.nameOf(to.file)} is compiled under other conditions than ${project.nameOf(from.file)}. Choose a module beside the old one`,
    );

  for (const { name } of moved.declared) {
    if (name === "main" && from.path.length === 0 && !crate.isLibrary) refuse("the program's `main` stays in its root");
    const namesakes = source.declarationsOf(name).filter((item) => source.statementAt(item.from)?.form !== "mod_item");
    if (transfer.isMove && namesakes.length + source.importsOf(name).length > 0)
      refuse(
        `${project.nameOf(from.file)} has another ${name}, such as one under another \`cfg\`. Move both by \`from\`/\`to\``,
      );
    const isOwn = (use: { from: number }) => !moved.isMoved(use);
    const isImportedFromOld = moved.file.importsOf(name).length > 0;
    if (
      !isImportedFromOld &&
      moved.file.usesOf(name).some((use) => isOwn(use) && !use.isGuessed) &&
      moved.file.importsOf("*").length === 0
    )
      refuse(`${project.nameOf(to.file)} already uses ${name} for something else. Rename one of the two first`);
  }

  for (const { name, from: at } of moved.uses.filter(({ isMacro }) => isMacro)) {
    if (OF_OWN_MODULE.test(name))
      project.remarks.warn(`the moved text now means its new file by ${name}! at`, project.placeOf(moved.file, at));
    if (OF_OWN_FILE.test(name) && dirname(from.file) !== dirname(to.file))
      refuse(`the path in ${name}! starts from its file. Choose a file in the same folder`);
    // A macro's own text is read where it is called, and it is known only below its definition.
    for (const path of await project.holding([`macro_rules! ${name}`], "rust")) {
      const definer = await project.parsed(path);
      const [definition] = definer.declarationsOf(name);
      if (!definition || !crate.moduleIn(path)) continue;
      const needed = definer.usesIn(definition).find((use) => original.binds(use.name) && !use.isMacro);
      const isKnownThere = (await project.isNew(to.file))
        ? path !== from.file && from.path[0] !== crate.moduleIn(path)?.path[0]
        : wholeWords((await project.original(to.file)).text, name).length > 0;
      const isAbove =
        path === from.file &&
        (await project.isNew(to.file)) &&
        to.path.length === from.path.length + 1 &&
        to.path.at(-2) === from.path.at(-1);
      if (needed || !(isKnownThere || isAbove || original.importsOf(name).length > 0))
        refuse(
          `the text calls the macro ${name}!, which ${needed ? `needs ${needed.name} where it is called` : "the new module may not see"}. Choose a module inside the old one`,
        );
    }
  }
}
