// Takes out the imports that a file used, and uses no more.
import type { Import } from "@multiedit/syntax";
import type { Context, Wanted } from "../language.ts";
import { takenByOthers } from "../names/references.ts";
import type { SourceFile } from "../project/source-file.ts";

/** Whether an import, or the one that it was before a rename, was needed in an earlier version of its file. */
function wasNeeded(earlier: SourceFile, item: Import): boolean {
  const namesakes = earlier.imports.filter(
    ({ local, statement }) => local === item.local && statement.runs === item.statement.runs,
  );
  const same = namesakes.filter(({ module }) => module === item.module);
  return (same.length > 0 || namesakes.length > 1 ? same : namesakes).some((old) => earlier.needs(old));
}

/** Those of a file's imports that other files may take from it. */
async function wantedByOthers(context: Context, path: string, imports: readonly Import[]): Promise<Set<Import>> {
  const { language } = context;
  const offered = imports.filter(({ isPassedOn }) => isPassedOn);
  const taken = await takenByOthers(
    context,
    path,
    offered.map(({ local }) => local),
  );
  const wanted = new Set<Import>();
  for (const item of offered) {
    const isMarked = item.hasAlias && item.imported === item.local;
    const isOfProject = item.imported !== "*" && (await language.modules.targetOf(path, item)) !== undefined;
    if (isMarked || taken.has(item.local) || (isOfProject && (await language.names.isEntry(path, item.local))))
      wanted.add(item);
  }
  return wanted;
}

/** With `keepsLoading`, the file goes on loading the project's modules that it did. */
export async function dropUnusedImports(
  context: Context,
  path: string,
  earlier: SourceFile,
  { keepsLoading = false } = {},
): Promise<void> {
  const { project, language } = context;
  const file = await project.parsed(path);
  // A branch may not be left empty.
  const isRemovable = ({ statement }: Import) =>
    statement.kind === "import" && !["branch", "script"].includes(statement.runs);
  const unused = file.imports.filter((item) => isRemovable(item) && !file.needs(item) && wasNeeded(earlier, item));
  const forOthers = await wantedByOthers(context, path, unused);

  const removed: Import[] = [];
  const replaced: { item: Import; by: Wanted }[] = [];
  for (const item of unused) {
    const isLastOfModule = file.imports.every((other) => other.module !== item.module || unused.includes(other));
    const mayLoad = keepsLoading && isLastOfModule && !item.isType;
    const loaded = mayLoad ? (await language.modules.targetOf(path, item))?.module : undefined;
    if (forOthers.has(item)) {
      if (!item.hasAlias && item.imported !== "*") replaced.push({ item, by: { ...item, isForOthers: true } });
    } else if (loaded && language.loading)
      replaced.push({ item, by: await language.loading.importForEffect(path, loaded) });
    else removed.push(item);
  }
  await language.changeImports(path, { removed, replaced });
  // A block for types that has gone no longer needs the name in its condition.
  if (removed.some(({ statement }) => statement.guard)) await dropUnusedImports(context, path, earlier);
}
