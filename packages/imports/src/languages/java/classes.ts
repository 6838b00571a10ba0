// A top-level Java class that a step has moved to another file of its package takes its imports along.
import { basename, dirname } from "node:path";
import type { Use } from "@multiedit/syntax";
import { wholeWords } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { type SourceFile, startsIn } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { insertion } from "../../writing/lines.ts";
import { changeFile, nameOf } from "./writing.ts";

/** Javadoc may need an import too, so any word counts. */
const mentions = ({ text, bindings }: SourceFile, name: string) =>
  wholeWords(text.slice(bindings.bodyStart), name).length > 0;

/** Takes out the imports that a file mentioned before the call, and does no more. */
export async function dropUnusedImports(project: Project, path: string): Promise<void> {
  const file = await project.skimmed(path);
  const original = await project.original(path, { importsOnly: true });
  const isUnused = (name: string) => name !== "*" && mentions(original, name) && !mentions(file, name);
  await changeFile(project, file, { removed: file.imports.filter(({ local }) => isUnused(local)) });
}

/** Whether each piece of a transfer was top-level classes with no package line, and is so again. */
export async function isOfClasses(project: Project, { from, to, pieces }: Transfer): Promise<boolean> {
  const original = await project.original(from, { importsOnly: true });
  const target = await project.skimmed(to);
  return pieces.every((piece) => {
    const { span } = piece.source;
    const wasClasses = span && span.from >= original.bindings.bodyStart && original.declaredIn(span).length > 0;
    return wasClasses && target.declaredIn(piece).length > 0;
  });
}

/** Gives the new file its package line and the text's imports, or throws a `Refusal`. */
export async function followClasses(project: Project, transfer: Transfer): Promise<void> {
  const { from, to, pieces } = transfer;
  await parsedWhole(project, from);
  const original = await project.original(from);
  if (dirname(from) === dirname(to) && (await project.isNew(to))) await addPackageLine(project, original, to);
  const target = await parsedWhole(project, to);
  checkPlace(project, transfer, original, target);
  checkNames(project, transfer, original, target);

  const text = pieces.map((piece) => target.slice(piece)).join("\n");
  const needed = original.imports.filter(({ local }) => local === "*" || wholeWords(text, local).length > 0);
  const added = needed.map((item) => ({ name: nameOf(item), isStatic: item.isStatic }));
  await changeFile(project, target, { added });
  await dropUnusedImports(project, from);
}

async function addPackageLine(project: Project, original: SourceFile, path: string): Promise<void> {
  const packageName = original.bindings.package?.name;
  const hasLine = (await project.skimmed(path)).bindings.package !== undefined;
  if (packageName && !hasLine) await project.splice(path, [insertion(0, `package ${packageName};\n\n`)]);
}

/** Refuses a name that both the text and its new file have, unless the two files import it alike. */
function checkNames(project: Project, { pieces, step }: Transfer, original: SourceFile, target: SourceFile): void {
  const isInText = (use: Use) => pieces.some((piece) => startsIn(use, piece));
  const meaningIn = (file: SourceFile, name: string) => file.importsOf(name).map(nameOf).join();
  const typeImports = [...original.imports, ...target.imports].filter(({ isStatic }) => !isStatic);
  for (const { local: name } of typeImports) {
    const uses = target.usesOf(name);
    const isShared = uses.some(isInText) && (target.binds(name) || !uses.every(isInText));
    if (!isShared || meaningIn(original, name) === meaningIn(target, name)) continue;
    const problem = `${name} may mean something else in ${project.nameOf(target.path)} than in the text`;
    throw new Refusal(`${problem}. Choose a new file`, step);
  }
}

/** Refuses another package, and a public class in a file of another name. */
function checkPlace(project: Project, { pieces, step }: Transfer, original: SourceFile, target: SourceFile): void {
  if (target.bindings.package?.name !== original.bindings.package?.name) {
    const problem = "a class can go to another package only with its file";
    throw new Refusal(
      `${problem}. \`rename\` the file; if it has other classes, first move this one to its own in the same folder`,
      step,
    );
  }
  for (const { name, access } of pieces.flatMap((piece) => target.declaredIn(piece))) {
    if (access?.text === "public" && basename(target.path) !== `${name}.java`)
      throw new Refusal(`the public ${name} has to be in ${name}.java, not in ${project.nameOf(target.path)}`, step);
  }
}
