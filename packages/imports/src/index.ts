// Makes imports follow what the steps of a call have moved.
import { displayPath } from "@multiedit/files";
import type { Followed, Moves } from "@multiedit/text";
import type { Dialect } from "./dialect.ts";
import { followInPackage } from "./languages/go/index.ts";
import { python } from "./languages/python/index.ts";
import { followModules } from "./languages/python/modules.ts";
import { mayAmend } from "./languages/python/notebooks.ts";
import { followNames } from "./languages/typescript/components.ts";
import { checkPlace, isEsModule } from "./languages/typescript/file-kinds.ts";
import { typescript } from "./languages/typescript/index.ts";
import { followModuleStrings } from "./languages/typescript/module-strings.ts";
import { followText } from "./moved-text.ts";
import { nameOtherFiles } from "./other-files.ts";
import { Circle, type Deferring, familyOf, type Parsers, Project, Refusal } from "./project.ts";
import { nameWhatHasToFollow } from "./unfollowed.ts";

/** In the order in which they are tried. */
const DEFERRINGS: readonly Deferring[] = ["neither", "new file", "old file", "both", "old file, further down"];

/** The splices after which moved text, and those who use it, mean what they did. It writes nothing. */
export async function followMoves(moves: Moves, syntax: Parsers): Promise<Followed> {
  const mayDefer = moves.landed.some(({ path }) => familyOf(path) === "python");
  let refused: Followed | undefined;
  for (const deferring of mayDefer ? DEFERRINGS : DEFERRINGS.slice(0, 1)) {
    const project = new Project(moves, syntax, deferring);
    try {
      await follow(project);
      return await resultOf(project);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused ??= { step: project.step, refusal: error.message };
      if (!(error instanceof Circle)) break;
    }
  }
  return refused as Followed;
}

async function follow(project: Project): Promise<void> {
  await followNames(project, typescript(project));
  if (project.moves.renamed.length > 0) {
    await followModules(project, python(project));
    await followModuleStrings(project, typescript(project));
    project.followRenames();
  }
  const alike = project.landed.filter(({ path, source }) => familyOf(path) === familyOf(source.path));
  const [scripts, others] = [[] as typeof alike, [] as typeof alike];
  for (const landed of alike.filter(({ path }) => familyOf(path) !== "python")) {
    const isScript = familyOf(landed.path) === "typescript" && (await isEsModule(project, landed.source.path));
    if (isScript) await checkPlace(project, landed);
    if (isScript) scripts.push(landed);
    else if (familyOf(landed.path) !== "go" || !(await followInPackage(project, landed))) others.push(landed);
  }
  const [ofScripts, ofPython] = [typescript(project), python(project)];
  await nameOtherFiles(project, ofScripts, await followText(project, ofScripts, scripts));
  const moved = await followText(
    project,
    ofPython,
    alike.filter(({ path }) => familyOf(path) === "python"),
  );
  const gone = moved.map(async (own) => ({ ...own, dotted: await ofPython.resolver.formerName(own.from) }));
  await nameOtherFiles(project, ofPython, await Promise.all(gone));
  for (const dialect of [ofScripts, ofPython]) await checkNewModules(project, dialect);
  for (const landed of others) await nameWhatHasToFollow(project, landed);
}

/** A module that a move or a rename has made may not take a name by which something else is imported. */
async function checkNewModules(project: Project, dialect: Dialect): Promise<void> {
  const renamed = project.moves.renamed.map(({ step, to }) => ({ step, path: to }));
  for (const { step, path } of [...project.landed, ...renamed]) {
    const isNew = project.pathAt(path, "before") !== path || (await project.text(path, "before")) === undefined;
    const twin = isNew && familyOf(path) === dialect.family && (await dialect.twinOf(path));
    project.step = step;
    if (twin) throw new Refusal(`an import could not tell ${project.nameOf(path)} from ${twin}. Choose another name`);
  }
}

async function resultOf(project: Project): Promise<Followed> {
  const { moves } = project;
  const splices = await project.splices();
  for (const [path, own] of splices) if (!(await mayAmend(project, path, own))) splices.delete(path);
  const own = new Set(moves.landed.flatMap(({ path, source }) => [path, source.path]));
  const names = [...splices.keys()].filter((path) => own.has(path)).map((path) => displayPath(moves.cwd, path));
  const more = splices.size - names.length;
  const where = [names.length > 3 ? `${names.length} file(s)` : names.join(", "), more > 0 && `${more} importer(s)`];
  const summary = { step: 0, text: `imports updated in ${where.filter(Boolean).join(" and ")}` };
  return { splices, amendments: [...(splices.size > 0 ? [summary] : []), ...project.amendments()] };
}
