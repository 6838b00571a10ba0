// Where imports may lead. TypeScript resolves them, with the options of each importer's project.
import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { foldersAbove, isInside, modulePath } from "@multiedit/files";
import type { ModuleReference } from "@multiedit/syntax";
import type { ResolutionMode } from "typescript/proto";
import type { Api } from "./api.ts";
import { type Config, type Configs, LOOSE_OPTIONS } from "./configs.ts";

/** `require` and `import`, for which a package can export different files. */
const MODES = [1, 99] as ResolutionMode[];

/** The paths that an import may mean; `anywhere` if it leads to built files, whose sources the server may know. */
type Destination = readonly string[] | "anywhere";

/** A reference to a module, and the file that has it. */
export type Import = ModuleReference & { readonly importer: string };
export type Resolved = Import & { readonly destination: Destination };

/** What resolving needs. `visible` are the workspace's scripts and project files. */
export interface Resolving {
  readonly api: Api;
  readonly configs: Configs;
  readonly cwd: string;
  readonly visible: readonly string[];
}

/** A specifier, for all files that must resolve it alike. Among `projects`, undefined is that of the loose files. */
interface Question {
  readonly moduleName: string;
  readonly containingDirectory: string;
  readonly projects: readonly (Config | undefined)[];
  /** The path that a relative specifier spells. */
  readonly written?: string;
  destination: Destination;
}

/** A path without `index` and all its extensions, which an import can leave out or give otherwise. */
const bare = (path: string) => path.replace(/[\\/]index(?:\.[^\\/]*)?$/, "").replace(/\.[^\\/]*$/, "");

/** Whether a destination may be the file or folder at `path`, or lie in it. */
export const includes = (destination: Destination, path: string): boolean =>
  destination === "anywhere" || destination.some((own) => bare(own) === bare(path) || isInside(path, own));

/** Whether a destination is known to be the script at `path`. */
export const isExactly = (destination: Destination, path: string): boolean =>
  destination !== "anywhere" && destination.some((own) => modulePath(own) === modulePath(path));

/** Each of `imports` with its destination, by the disk as it is. */
export async function resolved(resolving: Resolving, imports: readonly Import[]): Promise<Resolved[]> {
  const visible = new Set(resolving.visible.map(bare));
  const packages = new Map<string, string | undefined>();
  const questions = new Map<string, Question>();
  const answers: { destination: Destination }[] = [];
  for (const { importer, specifier: moduleName } of imports) {
    const folder = dirname(importer);
    const written = /^\.\.?(?:\/|$)/.test(moduleName) ? resolve(folder, moduleName) : undefined;
    const destination = written ? [written] : [];
    if (written ? visible.has(bare(written)) : moduleName.startsWith("node:") && isBuiltin(moduleName)) {
      answers.push({ destination });
      continue;
    }
    const { own, isListed } = await resolving.configs.of(resolving.api, importer);
    const projects = isListed ? own : [...own, undefined];
    // All files of a package see the same installed packages.
    if (!packages.has(folder)) packages.set(folder, foldersAbove(importer).find(isPackage));
    const key = JSON.stringify([written ?? moduleName, packages.get(folder), projects.map((config) => config?.path)]);
    const question = questions.get(key) ?? { moduleName, containingDirectory: folder, projects, written, destination };
    questions.set(key, question);
    answers.push(question);
  }
  const isBuilt = (path: string) => !visible.has(bare(path)) && !/[\\/]node_modules[\\/]/.test(path);
  await answer(resolving, [...questions.values()], isBuilt);
  return imports.map((own, n) => ({ ...own, destination: answers[n].destination }));
}

const isPackage = (folder: string) => existsSync(join(folder, "package.json"));

/** Adds what TypeScript finds to each question's destination. */
async function answer({ api, cwd }: Resolving, questions: readonly Question[], isBuilt: (path: string) => boolean) {
  if (questions.length === 0) return;
  const json = { compilerOptions: LOOSE_OPTIONS, files: [] };
  const loose = await api.ask("parseJsonConfigFileContent", { json, configDirectory: cwd });
  const projects = [...new Set(questions.flatMap(({ projects }) => projects))];
  const handles = await api.askEach(
    "createModuleResolver",
    projects.map((config) => ({ compilerOptions: (config ?? loose)?.options ?? {} })),
  );
  // TypeScript declines a question to a resolver that it does not have.
  const resolvers = new Map(projects.map((config, n) => [config, handles[n] ?? -1]));
  const asked = questions.map(({ moduleName, containingDirectory, projects }) =>
    projects.flatMap((config) =>
      MODES.map((resolutionMode) => ({
        resolver: resolvers.get(config) as number,
        moduleName,
        containingDirectory,
        resolutionMode,
      })),
    ),
  );
  const replies = await api.askEach("resolveModuleName", asked.flat());
  await api.askEach(
    "releaseModuleResolver",
    Array.from(resolvers.values(), (resolver) => ({ resolver })),
  );

  let taken = 0;
  for (const [n, question] of questions.entries()) {
    const own = replies.slice(taken, taken + asked[n].length);
    taken += own.length;
    const found = own.flatMap((reply) => reply?.resolvedModule?.resolvedFileName ?? []).map((path) => resolve(path));
    // Through a reference, the server reads a project's sources even if it has not been built.
    const mayBeUnbuilt =
      found.length === 0 && !question.written && question.projects.some((config) => config?.references.length);
    const isUnknown = own.includes(undefined) || mayBeUnbuilt || found.some(isBuilt);
    question.destination = isUnknown ? "anywhere" : [...question.destination, ...found];
  }
}
