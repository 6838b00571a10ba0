// Text that reached a module by a qualifier, and now stands in that module, drops the qualifier: `nodes.Name` becomes `Name`.
import type { Use } from "@multiedit/syntax";
import type { Context } from "../language.ts";
import { Refusal } from "../refusal.ts";
import type { Transfer } from "../relocations.ts";
import { deletion } from "../writing/lines.ts";

/** Makes some qualified uses in a file bare. Each has `depth` members before the name that stays. */
export async function dropQualifiers(
  { project }: Context,
  path: string,
  qualified: readonly { use: Use; depth: number; step: number }[],
): Promise<void> {
  const before = await project.skimmed(path);
  const nameSpanOf = ({ use, depth }: (typeof qualified)[number]) => {
    const { name, to } = use.members[depth];
    return { name, from: to - name.length, to };
  };
  const change = await project.splice(
    path,
    qualified.map((entry) => deletion({ from: entry.use.from, to: nameSpanOf(entry).from })),
  );
  if (qualified.length === 0) return;
  const after = await project.parsed(path);
  for (const entry of qualified) {
    const { name, from, to } = nameSpanOf(entry);
    if (after.usesOf(name).some((use) => use.from === change.map(from, "right"))) continue;
    const spelled = before.slice({ from: entry.use.from, to });
    throw new Refusal(
      `in ${project.nameOf(path)}, a local ${name} would hide what is now ${spelled}. Rename it first`,
      entry.step,
    );
  }
}

/** Does so for the text of one transfer. */
export async function unqualifyOwnNames(context: Context, { from, to, pieces }: Transfer): Promise<void> {
  const { project, language } = context;
  const source = await project.skimmed(from);
  const target = await project.parsed(to);
  const qualified = [];
  // A helper that has gone along can lie inside the span of another piece.
  const stepsOfUses = new Map(pieces.flatMap((piece) => target.usesIn(piece).map((use) => [use, piece.step] as const)));
  for (const [use, step] of stepsOfUses) {
    const item = use.members.length > 0 ? source.importsOf(use.name).at(0) : undefined;
    const qualifier = item && (await language.modules.qualifierOf(from, item, use));
    const member = qualifier?.module === to ? use.members.at(qualifier.depth) : undefined;
    if (qualifier && member && target.binds(member.name)) qualified.push({ use, depth: qualifier.depth, step });
  }
  await dropQualifiers(context, to, qualified);
}
