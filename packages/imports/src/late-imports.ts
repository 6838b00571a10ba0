// An import inside a function avoids a circle only if nothing calls that function while the circle loads.
import { graphFrom } from "./circles.ts";
import type { Dialect } from "./dialect.ts";
import { declarationsOf, importsOf, isIn, partsOf } from "./names.ts";
import { Circle, type Project } from "./project.ts";

const CONSTRUCTOR = /^__(init|new|post_init)__$/;

/** The name of the last Python function that starts before an offset. */
const functionBefore = (text: string, offset: number) =>
  /^def (\w+)/.exec(text.slice(text.lastIndexOf("def ", offset), offset))?.[1] ?? "";

/** Throws a `Circle` if one of the project's `lateImports` would run before the module that it asks has loaded. */
export async function checkLateImports(project: Project, dialect: Dialect): Promise<void> {
  const { lateImports } = project;
  const called = new Set<string>();

  /** Follows a call of a top-level name, or of a member of it, through the project's functions and constructors. */
  async function call(path: string, [name, ...members]: readonly string[]): Promise<void> {
    if (!name || called.size === called.add(`${path} ${name} ${members}`).size) return;
    const [bindings, text] = [await project.bindings(path), (await project.text(path)) ?? ""];
    for (const own of importsOf(bindings, name)) {
      const whole = await dialect.wholeModule(path, own);
      const home = whole?.path ?? (await dialect.resolve(path, own.module));
      if (home) await call(home, whole ? members.slice(whole.depth) : [own.imported, ...members]);
    }
    for (const declared of declarationsOf(bindings, name)) {
      const isMethodAt = (at: number) =>
        members[0] ? functionBefore(text, at) === members[0] : CONSTRUCTOR.test(functionBefore(text, at));
      const runs = (at: number) =>
        isIn({ from: at, to: at }, declared) && (declared.kind === "function" || isMethodAt(at));
      const late = bindings.imports.find(
        (own) => lateImports.some((one) => one.path === path && one.name === own.local) && runs(own.from),
      );
      if (late) throw new Circle(`${project.nameOf(path)} needs ${late.local} on loading, in a circle of imports`);
      for (const use of bindings.uses) if (use.isCall && runs(use.functionStart ?? -1)) await call(path, partsOf(use));
    }
  }

  const homes = lateImports.map(({ home }) => home);
  const packages = (await Promise.all(homes.map((home) => dialect.packagesOf(home, "after")))).flat();
  for (const path of (await graphFrom(project, dialect, [...homes, ...packages], "after")).keys())
    for (const use of (await project.bindings(path)).uses)
      if (use.isEager && use.isCall) await call(path, partsOf(use));
}
