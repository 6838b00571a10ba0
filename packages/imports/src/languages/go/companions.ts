// What goes along to another Go package: a type's methods, and the unexported declarations that the text needs.
import type { Statement, Use } from "@multiedit/syntax";
import { few } from "@multiedit/text";
import { carry } from "../../moving/carry.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { constraintsOf } from "./files.ts";
import { isExported, isTestFile } from "./packages.ts";
import type { Crossing, Scene } from "./scene.ts";
import { type In, meansTopLevel, type Sides, sidesOf } from "./sides.ts";

/** The statements that have to follow the moved text, directly or through each other. */
function companionsAmong(sides: Sides): In<Statement>[] {
  const { moved, staying } = sides;
  const found = new Set<In<Statement>>();
  const byFile = Map.groupBy(staying.statements, ({ file }) => file);
  const methodsByType = Map.groupBy(staying.statements, ({ addsTo }) => addsTo);
  const takeNeedsOf = (uses: readonly Use[]) => {
    for (const use of uses) {
      if (isExported(use.name) || moved.declares(use.name) || !meansTopLevel(sides, use)) continue;
      for (const { file, from } of staying.declarationsOf(use.name))
        found.add(byFile.get(file)?.find((statement) => statement.from === from) as In<Statement>);
    }
  };
  const takeMethodsOf = (name: string) => {
    for (const method of methodsByType.get(name) ?? []) found.add(method);
  };

  takeNeedsOf(moved.uses);
  for (const { name } of moved.declared) takeMethodsOf(name);
  for (const { file, ...statement } of found) {
    takeNeedsOf(file.usesIn(statement));
    for (const { name } of file.declaredIn(statement)) takeMethodsOf(name);
  }
  return [...found].sort((a, b) => a.from - b.from);
}

/** Refuses if code that stays uses an unexported name that would leave. */
function checkUnshared(scene: Scene, sides: Sides, companions: readonly In<Statement>[], step: number): void {
  const helpers = companions.flatMap(({ file, ...statement }) => file.declaredIn(statement));
  const leaving = new Set(
    [...sides.moved.declared, ...helpers].map(({ name }) => name).filter((name) => !isExported(name)),
  );
  const isInCompanion = ({ file, from }: In<Use>) =>
    companions.some((statement) => statement.file === file && statement.from <= from && from < statement.to);
  const shared = sides.staying.uses.filter(
    (use) => leaving.has(use.name) && meansTopLevel(sides, use) && !isInCompanion(use),
  );
  if (shared.length === 0) return;
  const names = few([...new Set(shared.map(({ name }) => name))]);
  const place = scene.project.placeOf(shared[0].file, shared[0].from);
  throw new Refusal(
    `both packages would need the unexported ${names}, as at ${place}. Export it first, or move its users too`,
    step,
  );
}

/** Moves them into the file that the first text went to. */
export async function takeCompanions(scene: Scene, crossing: Crossing): Promise<void> {
  const { project } = scene;
  const [first] = crossing.transfers;
  const sides = await sidesOf(scene, crossing);
  const companions = companionsAmong(sides);
  const isMove = crossing.transfers.every((transfer) => transfer.isMove);
  if (isMove) checkUnshared(scene, sides, companions, first.step);

  const target = await project.skimmed(first.to);
  for (const [source, statements] of Map.groupBy(companions, ({ file }) => file)) {
    const names = statements.map(
      (statement) => source.declaredIn(statement).at(0)?.name ?? `the methods of ${statement.addsTo}`,
    );
    const refusal = (why: string) =>
      new Refusal(`${few([...new Set(names)])} would have to go along, but ${why}`, first.step);
    const isBuiltAlike = constraintsOf(source.path, source.text) === constraintsOf(target.path, target.text);
    if (!isBuiltAlike || (isTestFile(source.path) && !isTestFile(target.path)))
      throw refusal(
        `${project.nameOf(source.path)} is built under other conditions. Move that text by a step of its own`,
      );
    if (!isMove) throw refusal("this is a copy. Copy that too");

    const ofSource = crossing.transfers.find(({ from, to }) => from === source.path && to === first.to);
    const transfer: Transfer = ofSource ?? {
      ...first,
      from: source.path,
      sources: [source.path],
      pieces: [...first.pieces],
    };
    const count = transfer.pieces.length;
    if (!(await carry(scene, transfer, source, statements, { leavesSource: true })))
      throw refusal("it shares a line with other code");
    if (!ofSource) crossing.transfers.push({ ...transfer, pieces: transfer.pieces.slice(count) });
    for (const name of names) project.remarks.tell("went along:", name, first.step);
  }
}
