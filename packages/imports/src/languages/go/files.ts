// What holds for a Go file as a whole: its package clause and its build constraints.
import { basename, dirname } from "node:path";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { insertion } from "../../writing/lines.ts";
import { isTestFile } from "./packages.ts";
import type { Scene } from "./scene.ts";

/** The ending by which a file's name keeps it to a system or a processor. */
const NAMED_CONSTRAINT =
  /(_(aix|android|darwin|dragonfly|(free|net|open)bsd|illumos|ios|js|linux|plan9|solaris|wasip1|windows|zos))?(_(386|amd64|arm|arm64|loong64|mips(64)?(le)?|ppc64(le)?|riscv64|s390x|wasm))?(?=(_test)?\.go$)/;

const constraintIn = (text = "") => /^\/\/go:build .*/m.exec(text.slice(0, text.search(/^package /m)))?.[0];

/** Equal for files that are built under the same conditions. Go never builds one whose name starts with `_` or a dot. */
export function constraintsOf(path: string, text: string): string {
  if (/^[_.]/.test(basename(path))) return "never";
  return `${NAMED_CONSTRAINT.exec(path)?.[0]}${constraintIn(text) ?? ""}`;
}

/** Gives a new file its package clause, and a file that has come from another folder that folder's. */
export async function settleClause({ project, packages }: Scene, { from, to }: Transfer, arrivals: readonly string[]) {
  const source = await project.original(from);
  const oldName = source.bindings.package?.name;
  if (!oldName) return;
  const folder = dirname(to);
  let name = oldName;
  if (folder !== dirname(project.oldPathOf(from))) {
    const suffix = oldName.endsWith("_test") && isTestFile(to) ? "_test" : "";
    name = ((await packages.nameIn(folder, arrivals)) ?? packages.newNameIn(folder)) + suffix;
  }

  const clause = (await project.skimmed(to)).bindings.package;
  if (!clause) {
    const head = [constraintIn(source.text), `package ${name}`].filter(Boolean).join("\n\n");
    await project.splice(to, [insertion(0, `${head}\n\n`)]);
  } else if (arrivals.includes(to) && clause.name === oldName)
    await project.splice(to, [{ from: clause.from, to: clause.to, insert: name }]);
}

/** Refuses text that would be built under other conditions than it was. */
export async function checkConstraints({ project, packages }: Scene, { from, to, step }: Transfer): Promise<void> {
  const oldPath = project.oldPathOf(from);
  const oldConstraints = constraintsOf(oldPath, (await project.original(from)).text);
  if (constraintsOf(to, (await project.text(to)) ?? "") !== oldConstraints)
    throw new Refusal(
      `${project.nameOf(to)} has other build constraints than ${project.nameOf(oldPath)}. Choose a file with the same \`//go:build\` line and kind of name`,
      step,
    );
  const oldName = await packages.clauseOf(oldPath, "before");
  if (oldName?.endsWith("_test") && !isTestFile(to))
    throw new Refusal(`package ${oldName} is only for tests. Choose a file whose name ends in _test.go`, step);
}
