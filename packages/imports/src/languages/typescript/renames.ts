// After a rename of files, mends the specifiers that a language server leaves: those of mocks, of assets and of
// `new URL(…, import.meta.url)`, those in and of Vue and Svelte files, and those under a `baseUrl`.
import { dirname, resolve } from "node:path";
import { isRelative } from "@multiedit/resolver";
import type { ModuleString } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import type { Context } from "../../language.ts";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { warnOfOwnPlace } from "../../unfollowed/own-place.ts";
import { relativeName, type ScriptModules, spelledLike } from "./modules.ts";

/** Every specifier of a file. */
function specifiersIn({ imports, bindings }: SourceFile): ModuleString[] {
  const ofImports = imports
    .filter(({ module }) => module !== "")
    .map(({ specifier, module }): ModuleString => ({ ...specifier, module, purpose: "load" }));
  return [...new Map([...ofImports, ...bindings.moduleStrings].map((named) => [named.from, named])).values()];
}

/** A path from a script to a file or a folder, which need not exist. Undefined if it leads there still. */
function respelledPath(project: Project, path: string, spelled: string): string | undefined {
  if (/^(\/|\w+:)/.test(spelled)) return undefined;
  const target = project.newPathOf(resolve(dirname(project.oldPathOf(path)), spelled));
  if (target === resolve(dirname(path), spelled)) return undefined;
  const isFolder = /(^|\/)\.{0,2}$/.test(spelled);
  return relativeName(path, target) + (isFolder ? "/" : "");
}

/** A module's specifier, if it no longer leads to the file that it meant. */
async function respelledModule(
  project: Project,
  modules: ScriptModules,
  path: string,
  spelled: string,
): Promise<string | undefined> {
  const oldFile = await modules.fileAt(project.oldPathOf(path), spelled, "before");
  if (oldFile === undefined) return undefined;
  const file = project.newPathOf(oldFile);
  if ((await modules.fileAt(path, spelled)) === file) return undefined;
  return isRelative(spelled)
    ? relativeName(path, spelledLike(file, spelled))
    : modules.specifierFor(path, file, spelled);
}

/** Each specifier is read as it was meant before the call. One that a step or a server has written stays. */
async function followIn({ project }: Context, modules: ScriptModules, path: string): Promise<void> {
  const original = await project.original(path, { importsOnly: true });
  const old = new Set(specifiersIn(original).map(({ module }) => module));
  const splices: Splice[] = [];
  for (const { module, purpose, from } of specifiersIn(await project.skimmed(path)).filter((named) =>
    old.has(named.module),
  )) {
    // A bundler's query, such as `?raw`, is no part of the path.
    const [spelled] = module.split("?");
    const insert =
      purpose === "path"
        ? respelledPath(project, path, spelled)
        : await respelledModule(project, modules, path, spelled);
    if (insert !== undefined) splices.push({ from, to: from + spelled.length, insert });
  }
  await project.splice(path, splices);
}

export async function followRenamedFiles(context: Context, modules: ScriptModules): Promise<void> {
  const { project } = context;
  const { renamed } = project.moves;
  if (renamed.length === 0) return;
  const words = renamed.map(({ from }) => modules.wordFor(from));
  const moved = (await project.changedBySteps("typescript", words)).filter((path) => project.oldPathOf(path) !== path);
  const concerned = new Set([...moved, ...(await project.holding(words, "typescript"))]);
  const endsOfWord = words.flatMap((word) => [...`"'\`./?`].map((end) => word + end));
  await Promise.all(
    Array.from(concerned, async (path) => {
      const text = (await project.text(path)) ?? "";
      if (moved.includes(path) || endsOfWord.some((part) => text.includes(part)))
        await followIn(context, modules, path);
    }),
  );
  for (const path of moved) {
    const text = (await project.text(path)) ?? "";
    const hasLeftFolder =
      renamed.some(({ from, to }) => dirname(from) !== dirname(to)) &&
      dirname(project.oldPathOf(path)) !== dirname(path);
    if (hasLeftFolder && /import\.meta|__(dir|file)name/.test(text))
      warnOfOwnPlace(context, await project.parsed(path), [{ from: 0, to: text.length }], renamed[0].step);
  }
}
