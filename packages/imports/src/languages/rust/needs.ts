// Gives the new module the `use` lines that the moved text needs.
import type { Import, Use } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import type { SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { absolute, isIn, type Path, resolve, spell } from "./crate.ts";
import { conditionsAt, movedText, type Scene } from "./scene.ts";
import { isNeededBy, methodsOf } from "./traits.ts";
import { addUses, removeUses, type Wanted } from "./writing.ts";

const MAY_BE_UNUSED = "#[allow(unused_imports)]";
/** The capitalised names that every module has, unless a star brings another. */
const PRELUDE =
  /^(Self|Option|Some|None|Result|Ok|Err|Vec|String|Box|Clone|Copy|Default|Drop|Fn(Mut|Once)?|From|Into|Try(From|Into)|As(Ref|Mut)|(Partial)?(Eq|Ord)|(Into|From|DoubleEnded|ExactSize)?Iterator|Extend|To(Owned|String)|Send|Sync|Sized|Unpin|Debug|Hash)$/;

/** Rewrites the paths that start with `self` or `super`. Gives all paths into the crate that the text spells. */
async function rebasePaths(scene: Scene, source: SourceFile): Promise<Path[]> {
  const { project, from, to } = scene;
  const moved = await movedText(scene);
  const splices: Splice[] = [];
  const paths: Path[] = [];
  for (const use of moved.uses.filter(({ name }) => /^(crate|self|super)$/.test(name))) {
    const segments = [use.name, ...use.members.map(({ name }) => name)];
    const levels = use.name === "super" ? segments.filter((segment) => segment === "super").length : 1;
    const path = resolve(from.path, source, segments) as Path;
    const base = resolve(from.path, source, segments.slice(0, levels)) as Path;
    const isOwn = spell(base) === spell(from.path) && moved.declared.some(({ name }) => name === segments[levels]);
    if (!isOwn) paths.push(path);
    if (segments.length === levels && use.name !== "crate" && !isIn(base, to.path))
      throw new Refusal(
        `the \`use ${use.name}::…\` at ${project.placeOf(moved.file, use.from)} cannot follow. Put it at the top of its file first`,
      );
    if (use.name !== "crate" && !(isOwn && use.name === "self"))
      splices.push({ from: use.from, to: [use, ...use.members][levels - 1].to, insert: isOwn ? "self" : spell(base) });
  }
  await project.splice(to.file, splices);
  return paths;
}

/** Adds the `use` lines, and gives the paths into the crate that the new module must be allowed to take. */
export async function bringNeeds(scene: Scene): Promise<Path[]> {
  const { project, crate, transfer, from, to } = scene;
  const source = await project.parsed(from.file);
  const original = await project.original(from.file);
  const paths = await rebasePaths(scene, source);

  // The new module may have imported what it now declares.
  const arrived = await movedText(scene);
  const stale = arrived.declared.flatMap(({ name }) => arrived.file.importsOf(name));
  for (const item of stale) {
    if (absolute(to.path, arrived.file, item.module) !== spell([...from.path, item.local]))
      throw new Refusal(
        `${project.nameOf(to.file)} imports ${item.local} from elsewhere. Rename one of the two first`,
        transfer.step,
      );
  }
  await removeUses(project, to.file, stale);

  const moved = await movedText(scene);
  const wanted: Wanted[] = [];
  const want = (name: string, path: string, attributes: readonly string[], alias = "") => {
    const present = moved.file.imports
      .filter((item) => item.local === name)
      .map((item) => absolute(to.path, moved.file, item.module));
    const isDeclaredHere = moved.file.declarationsOf(name).length > 0;
    if (present.includes(path) || (isDeclaredHere && path === spell([...to.path, name]))) return;
    const isUsedOtherwise = moved.file.usesOf(name).some((use) => !moved.isMoved(use) && !use.isGuessed);
    if (!/^[*_]$/.test(name) && (present.length > 0 || isDeclaredHere || isUsedOtherwise))
      throw new Refusal(
        `${project.nameOf(to.file)} already uses ${name} for something else than the text does. Rename one of the two first`,
        transfer.step,
      );
    wanted.push({ path: path + alias, attributes });
  };
  const wantImport = (item: Import, extra: readonly string[]) => {
    const alias = item.hasAlias ? ` as ${item.local}` : "";
    const path = absolute(from.path, original, item.module);
    if (path.startsWith("crate::") || path === "crate") paths.push(path.split("::").slice(1));
    if (item.imported !== "*" || path !== spell(to.path))
      want(
        item.local,
        path,
        [...new Set([...conditionsAt(original, item), ...extra])],
        item.imported === "*" ? "::*" : alias,
      );
  };
  /** The conditions that all of some uses are under. */
  const conditionsOf = (uses: readonly Use[]) =>
    conditionsAt(moved.file, uses[0]).filter((line) =>
      uses.every((use) => conditionsAt(moved.file, use).includes(line)),
    );

  const declared = new Set(moved.declared.map(({ name }) => name));
  const usesByName = Map.groupBy(
    moved.uses.filter(({ name }) => !declared.has(name) && !/^(crate|self|super)$/.test(name)),
    ({ name }) => name,
  );
  for (const [name, uses] of usesByName) {
    const declarations = source
      .declarationsOf(name)
      .filter((item) => source.statementAt(item.from)?.form !== "macro_definition");
    const isExternCrate = declarations.some(
      (item) => source.statementAt(item.from)?.form === "extern_crate_declaration",
    );
    const isOnlyMacro = uses.every(({ isMacro }) => isMacro);
    // Another move of this call may have taken it, and then the old module passes it on.
    const hasLeft =
      !source.binds(name) &&
      original.declarationsOf(name).length > 0 &&
      project.landed.some((piece) => piece.source.path === from.file && piece.path !== to.file);
    const imports = original
      .importsOf(name)
      .filter(
        (item) => !isOnlyMacro || !/^(std|core|alloc)::\w+$/.test(item.module) || item.module.startsWith("alloc"),
      );
    for (const item of imports) wantImport(item, conditionsOf(uses));
    for (const use of uses) {
      const path = resolve(from.path, original, [name, ...use.members.map((member) => member.name)]);
      if (path) paths.push(path);
    }
    if ((declarations.length > 0 && !isOnlyMacro && !(isExternCrate && from.path.length === 0)) || hasLeft) {
      const conditions = declarations.length === 1 ? conditionsAt(source, declarations[0]) : [];
      want(name, spell([...from.path, name]), [...new Set([...conditions, ...conditionsOf(uses)])]);
      paths.push([...from.path, name]);
    } else if (imports.length === 0 && !original.binds(name) && moved.file.binds(name) && PRELUDE.test(name))
      throw new Refusal(
        `${project.nameOf(to.file)} has a ${name} of its own, which would hide the text's. Choose another file`,
        transfer.step,
      );
  }

  for (const { name } of source.bindings.declared) {
    const isCalled = methodsOf(source, name).some((method) => moved.memberUses.some((use) => use.name === method));
    if (!isCalled || usesByName.has(name)) continue;
    want(name, spell([...from.path, name]), [MAY_BE_UNUSED]);
    paths.push([...from.path, name]);
  }
  const calls = [...moved.memberUses, ...moved.uses.filter(({ isMacro, name }) => isMacro && /^write/.test(name))];
  for (const item of original.imports) {
    if (item.imported === "*" || usesByName.has(item.local)) continue;
    const need = await isNeededBy(calls, item, { project, crate, module: from, uses: original.usesOf(item.local) });
    if (need !== "no") wantImport(item, [MAY_BE_UNUSED]);
  }
  // What a star brings cannot be listed, so it goes along unless the text has no name that it could give.
  const mayNeedStar = calls.length > 0 || [...usesByName.keys()].some((name) => !original.binds(name));
  for (const star of mayNeedStar ? original.importsOf("*") : []) {
    const module = resolve(from.path, original, star.module.split("::"));
    if (module && isIn(module, from.path) && !isIn(module, to.path))
      throw new Refusal(
        `the text may need private names from \`use ${star.module}::*\`. Choose a module inside ${spell(module)}`,
        transfer.step,
      );
    wantImport(star, [MAY_BE_UNUSED]);
  }
  await addUses(project, to.file, wanted);
  return paths;
}
