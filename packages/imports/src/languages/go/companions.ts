// What goes along to another Go package: a type's methods, and the unexported declarations that the text needs.
import type { Statement, Use } from "@multiedit/syntax";
import { few, type Span } from "@multiedit/text";
import { carry } from "../../moving/carry.ts";
import type { In, SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { constraintsOf } from "./files.ts";
import { isExported, isTestFile } from "./packages.ts";
import type { Crossing, Scene } from "./scene.ts";
import { meansTopLevel, type Sides, sidesOf } from "./sides.ts";

/** Equal for a statement and its declarations. */
const placeOf = ({ file, from }: In<Span>) => `${from} ${file.path}`;

/** The statements that have to follow the moved text, directly or through each other. */
function companionsAmong(scene: Scene, sides: Sides): In<Statement>[] {
  const { moved, staying } = sides;
  const found = new Set<In<Statement>>();
  const byPlace = new Map(staying.statements.map((statement) => [placeOf(statement), statement]));
  const methodsByType = Map.groupBy(staying.statements, ({ addsTo }) => addsTo);
  const takeNeedsOf = (uses: readonly In<Use>[]) => {
    for (const use of uses) {
      const isHelper = !isExported(use.name) && staying.declares(use.name) && !moved.declares(use.name);
      if (!isHelper || !meansTopLevel(scene, sides, use)) continue;
      for (const declaration of staying.declarationsOf(use.name))
        found.add(byPlace.get(placeOf(declaration)) as In<Statement>);
    }
  };
  const takeMethodsOf = (name: string) => {
    for (const method of methodsByType.get(name) ?? []) found.add(method);
  };

  takeNeedsOf(moved.uses);
  for (const { name } of moved.declared) takeMethodsOf(name);
  for (const { file, ...statement } of found) {
    takeNeedsOf(file.usesIn(statement).map((use) => ({ ...use, file })));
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
    (use) => leaving.has(use.name) && !isInCompanion(use) && meansTopLevel(scene, sides, use),
  );
  if (shared.length === 0) return;
  const names = few([...new Set(shared.map(({ name }) => name))]);
  const place = scene.project.placeOf(shared[0].file, shared[0].from);
  throw new Refusal(
    `both packages would need the unexported ${names}, as at ${place}. Export it first, or move its users too`,
    step,
  );
}

/** Moves the companions that one file has into the file that the first text went to. */
async function takeFrom(scene: Scene, crossing: Crossing, source: SourceFile, statements: readonly Statement[]) {
  const { project } = scene;
  const [first] = crossing.transfers;
  const nameOf = (statement: Statement) =>
    source.declaredIn(statement).at(0)?.name ?? `the methods of ${statement.addsTo}`;
  const names = [...new Set(statements.map(nameOf))];
  const refusal = (why: string) => new Refusal(`${few(names)} would have to go along, but ${why}`, first.step);

  const target = await project.skimmed(first.to);
  const isBuiltAlike = constraintsOf(source.path, source.text) === constraintsOf(target.path, target.text);
  if (!isBuiltAlike || (isTestFile(source.path) && !isTestFile(target.path)))
    throw refusal(
      `${project.nameOf(source.path)} is built under other conditions. Move that text by a step of its own`,
    );
  if (!crossing.transfers.every(({ isMove }) => isMove)) throw refusal("this is a copy. Copy that too");

  // Text from another file is placed beside the first text, and then becomes a transfer of its own.
  const known = crossing.transfers.find(({ from, to }) => from === source.path && to === first.to);
  const transfer: Transfer = known ?? {
    ...first,
    from: source.path,
    sources: [source.path],
    pieces: [...first.pieces],
  };
  const earlierCount = transfer.pieces.length;
  if (!(await carry(scene, transfer, source, statements, { leavesSource: true })))
    throw refusal("it shares a line with other code");
  if (!known) crossing.transfers.push({ ...transfer, pieces: transfer.pieces.slice(earlierCount) });
  for (const name of names) project.remarks.tell("went along:", name, first.step);
}

/** Moves all that has to go along with a crossing's text. */
export async function takeCompanions(scene: Scene, crossing: Crossing): Promise<void> {
  const sides = await sidesOf(scene, crossing);
  const companions = companionsAmong(scene, sides);
  const { transfers } = crossing;
  if (transfers.every(({ isMove }) => isMove)) checkUnshared(scene, sides, companions, transfers[0].step);
  for (const [source, statements] of Map.groupBy(companions, ({ file }) => file)) {
    await takeFrom(scene, crossing, source, statements);
  }
}
