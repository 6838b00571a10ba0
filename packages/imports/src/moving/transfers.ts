// Sorts the text that has landed by where it came from, and finds the declarations that have changed their file.
import { type Landed, wholeWords } from "@multiedit/text";
import type { Context } from "../language.ts";
import type { Project } from "../project/project.ts";
import { Refusal } from "../refusal.ts";
import type { Relocation, Transfer } from "../relocations.ts";

/** The file that text was taken from, and those from which earlier steps had brought text there. */
function sourcesOf(project: Project, from: string, lastStep: number): string[] {
  const sources = new Set([from]);
  for (const path of sources)
    for (const piece of project.landed)
      if (piece.path === path && piece.step < lastStep) sources.add(piece.source.path);
  return [...sources];
}

/** One transfer for each pair of files. */
export function transfersOf(project: Project, landed: readonly Landed[]): Transfer[] {
  const groups = Map.groupBy(landed, ({ path, source }) => JSON.stringify([source.path, path, source.isMove]));
  return Array.from(groups.values(), (pieces) => {
    const [{ path, source, step }] = pieces;
    const sources = sourcesOf(project, source.path, pieces[pieces.length - 1].step);
    return { from: source.path, to: path, isMove: source.isMove, step, sources, pieces };
  });
}

/** Refuses text that an earlier step may have brought to its source, unless `isHarmless` holds for the file it came from. */
export function checkNotRelayed({ sources, pieces, step }: Transfer, isHarmless = (_path: string) => false): void {
  const wasInSource = pieces.every(({ source }) => source.span !== undefined);
  if (wasInSource || sources.slice(1).every(isHarmless)) return;
  throw new Refusal("names cannot follow text that moves twice in one call. Move it to its last place at once", step);
}

/** Refuses a transfer if one of its files did not parse before. False if a step has broken one, which the syntax gate says. */
export async function canBeRead(
  { project }: Pick<Context, "project">,
  { from, to, step }: Pick<Transfer, "from" | "to" | "step">,
): Promise<boolean> {
  for (const path of [from, to])
    if (await project.wasBroken(path))
      throw new Refusal(
        `${project.nameOf(path)} cannot be parsed, so imports cannot follow. Mend its syntax first`,
        step,
      );
  for (const path of [from, to])
    if ((await project.exists(path)) && !(await project.parsed(path)).isParsed) {
      project.remarks.warn("imports may have to follow in what could not be parsed:", project.nameOf(path), step);
      return false;
    }
  return true;
}

/** A decorator or an `export` that a later step has put before a declaration becomes a part of its text. */
export async function takeInHeads({ project }: Context, { to, pieces }: Transfer): Promise<void> {
  const file = await project.parsed(to);
  for (const piece of pieces) {
    const around = file.statementAt(piece.from);
    const startsWithCode = file.text[piece.from].trim() !== "";
    if (around && around.to <= piece.to && startsWithCode) Object.assign(piece, { from: around.from });
  }
}

/** The file that declared a name of moved text. One that a step has only now given or typed counts as the first source's. */
async function oldHomeOf({ project }: Context, { sources, to }: Transfer, name: string): Promise<string | undefined> {
  for (const path of sources)
    if (path !== to && (await project.original(path)).declarationsOf(name).length > 0) return path;
  const first = sources[sources.length - 1];
  const isNewName = wholeWords((await project.original(first)).text, name).length === 0;
  return isNewName && first !== to ? first : undefined;
}

/** Adds the declarations that have left their file with a transfer to the context's relocations. */
export async function noteRelocations(context: Context, transfer: Transfer): Promise<void> {
  const { project, relocations } = context;
  const target = await project.parsed(transfer.to);
  const arrivals = transfer.pieces.flatMap((piece) =>
    target.declaredIn(piece).map((declaration) => ({ ...declaration, step: piece.step })),
  );
  for (const [name, declarations] of Map.groupBy(arrivals, (declaration) => declaration.name)) {
    const from = await oldHomeOf(context, transfer, name);
    if (!from) continue;
    const [{ step }] = declarations;
    const original = await project.original(from);
    const source = await project.parsed(from);
    const isDeclaredStill = source.declarationsOf(name).length > 0;
    if (original.importsOf(name).some(({ isType }) => isType))
      throw new Refusal(`${project.nameOf(from)} imports a type as ${name} too. Give that one an alias first`, step);
    if (
      original.importsOf(name).length > 0 ||
      (isDeclaredStill && original.declarationsOf(name).length > declarations.length)
    ) {
      const mend = "Move both, by their names with a comma or by `from`/`to`";
      throw new Refusal(`${project.nameOf(from)} binds ${name} in another statement too. ${mend}`, step);
    }
    // A step has put another of that name in its place.
    if (isDeclaredStill) continue;

    const exported = declarations.find((declaration) => declaration.exported)?.exported;
    const passing = source.passingOn(exported ?? name);
    const isPassedOnByHand = passing.some(({ module }) => module !== "" || source.importsOf(name).length > 0);
    const isType = declarations.every(({ kind }) => kind === "type");
    const relocation: Relocation = { name, exported, from, to: transfer.to, step, isType, isPassedOnByHand };
    relocations.set(from, (relocations.get(from) ?? new Map()).set(name, relocation));
  }
}
