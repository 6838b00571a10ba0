// What the compiler does not see of a change, so that finding no error proves nothing.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { foldersAbove, isInside } from "@multiedit/files";
import { languageOf } from "@multiedit/text/languages";
import { type Gap, gapAbout, type TypeQuestion } from "../../types/question.ts";
import { isInstalled } from "./affected.ts";
import type { Project, Snapshot } from "./snapshot.ts";

/** Whether a file is TypeScript or JavaScript. */
export const isScript = (path: string): boolean => languageOf(path).family === "typescript";
/** Whether a file has scripts among other text. Only its framework's own checker reads those. */
export const isComponent = (path: string): boolean => /\.(vue|svelte|astro)$/.test(path);

/** A change, and the workspace that it is in. */
interface Scene {
  readonly cwd: string;
  readonly question: TypeQuestion;
  readonly before: Snapshot;
  readonly after: Snapshot;
  /** The files that a glob can see. */
  readonly visible: readonly string[];
}

/** The gaps of a check by the compiler. */
export async function blindSpots(scene: Scene): Promise<Gap[]> {
  const { cwd, question, before, after, visible } = scene;
  const outside: string[] = [];
  const ignored: string[] = [];
  const holders = new Set<Project>();
  for (const file of question.files.filter(({ path }) => isScript(path))) {
    const projects = await projectsHolding(file.after ? after : before, file.path);
    for (const project of projects) holders.add(project);
    if (projects.length === 0) outside.push(file.path);
    else if (file.after && !projects.some((project) => checks(project, file.path, file.after?.text)))
      ignored.push(file.path);
  }

  const folders = [...holders].map(({ config }) => dirname(config));
  const isBesideHolder = (path: string) => folders.some((folder) => isInside(folder, path));
  const changedComponents = question.files.map(({ path }) => path).filter(isComponent);
  const components = [...new Set([...changedComponents, ...visible.filter(isComponent).filter(isBesideHolder)])];

  const gapOf = (paths: readonly string[], state: string) => gapAbout(cwd, paths, state);
  return [
    ...gapOf(outside, "in no project"),
    ...gapOf(ignored, "ignored by the checker"),
    ...(components.length > 0 ? [{ reason: "components are not read" }] : []),
    ...gapOf(await usersOfBuiltFiles(scene), "using a stale build"),
  ];
}

async function projectsHolding({ projects }: Snapshot, path: string): Promise<Project[]> {
  const fileSets = await Promise.all(projects.map((project) => project.files()));
  return projects.filter((_, index) => fileSets[index].has(path));
}

/** Whether a project reports the errors of a file that it holds. */
function checks({ options }: Project, path: string, text = ""): boolean {
  const leadingComments = /^(?:\s+|#!.*|\/\/.*|\/\*[\s\S]*?\*\/)*/.exec(text)?.[0] ?? "";
  const pragma = [...leadingComments.matchAll(/^\s*\/\/\/?\s*@ts-(check|nocheck)\b/gm)].at(-1)?.[1];
  if (options.noCheck || pragma === "nocheck") return false;
  return /\.[cm]?tsx?$/.test(path) || options.checkJs === true || pragma === "check";
}

const packageOf = (path: string) => foldersAbove(path).find((folder) => existsSync(join(folder, "package.json")));

/** The configs of projects in other packages that see a changed package only by the declarations that it last built. */
async function usersOfBuiltFiles({ question, after, visible }: Scene): Promise<string[]> {
  const changedScripts = question.files.filter(({ path }) => isScript(path));
  const changedPackages = new Set(changedScripts.map(({ path }) => packageOf(path)));
  const isVisible = new Set(visible);
  const isBuilt = (path: string) => /\.d\.[cm]?ts$/.test(path) && !isInstalled(path) && !isVisible.has(path);
  const users: string[] = [];
  for (const project of after.projects) {
    const builtPackages = [...(await project.files())].filter(isBuilt).map(packageOf);
    const ownPackage = packageOf(project.config);
    if (builtPackages.some((folder) => folder !== ownPackage && changedPackages.has(folder)))
      users.push(project.config);
  }
  return users;
}
