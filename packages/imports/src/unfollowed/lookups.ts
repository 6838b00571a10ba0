// The places where code reaches a moved name in a way that cannot be rewritten: by a string, a mock or a computed import.
import { wholeWords } from "@multiedit/text";
import type { Context } from "../language.ts";
import { type Referrer, referrersOf } from "../names/references.ts";
import type { SourceFile } from "../project/source-file.ts";
import { Refusal } from "../refusal.ts";
import type { Relocation, Transfer } from "../relocations.ts";

/** Only a file with one of these is worth parsing for such strings. */
const MAY_NAME_MODULE = /mock|require|import\s*\(|declare module/i;

/** The places where a file's strings name a member of a module, each with that member: `"p.a.time"`, `patch.object(a, "time")`. */
async function quotedMembers(context: Context, module: string, { file, references }: Referrer) {
  const dotted = await context.language.modules.dottedNameOf?.(module);
  const found: { name: string; at: number }[] = [];
  for (const { module: text, purpose, from } of file.bindings.moduleStrings)
    if (purpose === "name" && text.startsWith(`${dotted}.`))
      found.push({ name: text.slice(`${dotted}.`.length).split(".")[0], at: from });
  for (const reference of references)
    if (reference.kind === "whole" && reference.use?.quotedMember)
      found.push({ name: reference.use.quotedMember, at: reference.use.from });
  return found;
}

/** Looks at the strings by which a file names the old module: to load it, to mock it or to add to its types. */
async function checkModuleStrings(context: Context, file: SourceFile, relocation: Relocation): Promise<number[]> {
  const mentionsName = relocation.exported === "default" || wholeWords(file.text, relocation.name).length > 0;
  const places: number[] = [];
  for (const { module, purpose, from } of file.bindings.moduleStrings) {
    if (purpose === "name" || (await context.language.modules.find(file.path, module)) !== relocation.from) continue;
    if (purpose === "load" && mentionsName) relocation.isKept = true;
    if ((purpose === "mock" && !relocation.isType) || (purpose === "augment" && mentionsName)) places.push(from);
  }
  return places;
}

/** Keeps a name in its old file for those who load that by a call, and warns of lookups that may miss it. */
export async function checkLookups(context: Context, from: string, referrers: readonly Referrer[]): Promise<void> {
  const { project, language, family } = context;
  const all = [...(context.relocations.get(from)?.values() ?? [])];
  const relocations = all.filter(({ exported, isPassedOnByHand }) => exported && !isPassedOnByHand);
  const warn = ({ name, step }: Relocation, file: SourceFile, at: number) =>
    project.remarks.warn(`${name} may still be looked up in its old module at`, project.placeOf(file, at), step);

  for (const referrer of referrers) {
    const { file } = referrer;
    for (const { name, at } of await quotedMembers(context, from, referrer)) {
      const relocation = context.relocations.get(from)?.get(name);
      if (relocation) warn(relocation, file, at);
    }
    if (file.isParsed && !file.bindings.loadsByValue) continue;
    const imported = new Set(file.imports.map((item) => item.imported));
    for (const relocation of relocations) {
      const at =
        imported.has(relocation.name) || file.path === relocation.to
          ? undefined
          : wholeWords(file.text, relocation.name).at(0);
      if (at === undefined) continue;
      if (file.isParsed) warn(relocation, file, at);
      else relocation.isKept = true;
    }
  }
  if (relocations.length === 0) return;
  // A test that mocks the module need not hold any of its names.
  for (const path of await project.holding(language.modules.cluesTo(from, []), family)) {
    if (!MAY_NAME_MODULE.test((await project.text(path)) ?? "")) continue;
    const file = await project.skimmed(path);
    for (const relocation of relocations)
      for (const at of await checkModuleStrings(context, file, relocation)) warn(relocation, file, at);
  }
}

/** The names of the old file that functions in two files now look up: the moved text's, and those of it that the rest uses. */
async function partedNames({ project, relocations }: Context, { from, to, pieces }: Transfer): Promise<Set<string>> {
  const original = await project.original(from);
  const source = await project.parsed(from);
  const target = await project.parsed(to);
  const moved = relocations.get(from) ?? new Map<string, Relocation>();
  const inText = pieces
    .flatMap((piece) => target.usesIn(piece))
    .filter(({ name }) => original.binds(name) && !moved.has(name));
  const inRest = [...moved.keys()].flatMap((name) => source.usesOf(name));
  return new Set([...inText, ...inRest].filter(({ isType, isEager }) => !isType && !isEager).map(({ name }) => name));
}

/**
 * Where an import copies a value, what a third file sets on the old module no longer reaches a user in another file.
 * `a.DEBUG = True` is refused, and `patch("p.a.time")` is named.
 */
export async function checkPatches(context: Context, transfer: Transfer): Promise<void> {
  const { project, language } = context;
  const parted = await partedNames(context, transfer);
  if (parted.size === 0) return;
  const word = language.modules.wordFor(transfer.from);
  for (const referrer of await referrersOf(context, transfer.from, [...parted])) {
    const { file, references } = referrer;
    for (const reference of references) {
      const isAssigned =
        reference.kind === "member" &&
        reference.use.role === "sets" &&
        reference.use.members.length === reference.depth + 1;
      const isWhole = isAssigned && file.text[reference.use.members[reference.depth].to] !== "[";
      if (!isWhole || !parted.has(reference.name)) continue;
      const mend = "Move it together with those, or reach it through a function";
      const problem = `${project.nameOf(file.path)} assigns ${reference.name}, which would no longer reach all that use it`;
      throw new Refusal(`${problem}. ${mend}`, transfer.step);
    }
    for (const { name, at } of await quotedMembers(context, transfer.from, referrer)) {
      const lead = `a patch of ${word}.${name} no longer reaches all that use it, at`;
      if (parted.has(name) && !context.relocations.get(transfer.from)?.has(name))
        project.remarks.warn(lead, project.placeOf(file, at), transfer.step);
    }
  }
}
