// The imports by which one of a move's two files gets what the other declares.
import type { Context, Need, Wanted } from "../language.ts";
import { rebinds } from "../project/source-file.ts";
import { Refusal } from "../refusal.ts";

/** The refusal of a variable that two modules would have to share. */
export const assignedRefusal = ({ name, step }: Need): Refusal =>
  new Refusal(
    `${name} is assigned, which only its own module can do. Move it together with all that use it, or reach it through a function`,
    step,
  );

async function checkImportable({ project }: Context, path: string, need: Need): Promise<void> {
  const { name, home, uses, step } = need;
  if (uses.some(rebinds)) throw assignedRefusal(need);
  const file = await project.parsed(home);
  const declarations = file.declarationsOf(name);
  const hasAlternative = declarations.length + file.importsOf(name).length > 1;
  const isForChecker = uses.every(({ isType }) => isType) && declarations.every(({ kind }) => kind === "type");
  if (hasAlternative || isForChecker || declarations.some(({ isConditional }) => !isConditional)) return;
  const mend = `Give ${project.nameOf(path)} its own in an earlier step`;
  throw new Refusal(`${project.nameOf(home)} has ${name} only under a condition. ${mend}`, step);
}

/** An import inside each function that uses a name, and one for a type checker if annotations do. Undefined if some use cannot wait. */
function lateImportsOf({ uses }: Need, wanted: Wanted): Wanted[] | undefined {
  const values = uses.filter(({ isType }) => !isType);
  if (values.some(({ functionStart, isEager }) => functionStart === undefined || isEager)) return undefined;
  const starts = new Set(values.map(({ functionStart }) => functionStart as number));
  const inFunctions = Array.from(starts, (functionStart) => ({ ...wanted, place: { functionStart } }));
  return values.length < uses.length ? [...inFunctions, { ...wanted, isType: true }] : inFunctions;
}

/** The imports that give the file at `path` some declarations of other files. `side` says which file of the move it is. */
export async function importsForDeclared(
  context: Context,
  path: string,
  needs: readonly Need[],
  side: "new file" | "old file",
): Promise<Wanted[]> {
  const { project, language, strategy } = context;
  const { moduleOf } = language.modules;
  const imports: Wanted[] = [];
  for (const [home, ofHome] of Map.groupBy(needs, (need) => need.home)) {
    if (moduleOf(home) === moduleOf(path)) continue;
    for (const need of ofHome) await checkImportable(context, path, need);
    const usual = await language.names.importsFor(path, ofHome);
    for (const [index, need] of ofHome.entries()) {
      const late =
        strategy.importsLate.includes(side) && !usual[index].isType ? lateImportsOf(need, usual[index]) : undefined;
      imports.push(...(late ?? [usual[index]]));
      if (late?.some(({ place }) => place))
        project.remarks.tell(
          `to avoid a circle, ${project.nameOf(path)} imports inside its functions:`,
          need.name,
          need.step,
        );
    }
  }
  return imports;
}
