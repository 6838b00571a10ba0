// Mends a file that text has left: it imports what it still uses, passes on what others still ask it for, and drops
// the imports that it no longer needs.
import type { Context, Need, Wanted } from "../language.ts";
import type { SourceFile } from "../project/source-file.ts";
import type { Relocation } from "../relocations.ts";
import { importersStay } from "../strategies.ts";
import { importsForDeclared } from "./declared.ts";
import { dropUnusedImports } from "./unused-imports.ts";

/** The place at which importing the new file runs the moved text as near as can be to when it ran before. */
async function placeOfMovedText({ project, transfers }: Context, file: SourceFile): Promise<Wanted["place"]> {
  const running = file.imports.filter(({ module, statement }) => module !== "" && statement.runs === "top");
  const endsOfImports = running.map(({ statement }) => statement.to);
  const ends = file.bindings.importsRunFirst
    ? endsOfImports
    : endsOfImports.filter((end) => end <= file.bindings.bodyStart);
  if (!file.bindings.importsRunFirst) {
    const pieces = transfers.filter(({ from }) => from === file.path).flatMap((transfer) => transfer.pieces);
    const start = Math.min(...pieces.flatMap(({ source }) => source.span?.from ?? []));
    const original = await project.original(file.path);
    const earlier = original.statementsIn({ from: 0, to: start }).map((statement) => original.slice(statement));
    // Each earlier statement that has stayed is matched once.
    const waiting = Map.groupBy(earlier, (text) => text);
    for (const statement of file.statements) if (waiting.get(file.slice(statement))?.pop()) ends.push(statement.to);
  }
  return ends.length > 0 ? { below: Math.max(...ends) } : undefined;
}

async function addImports(context: Context, path: string, imports: readonly Wanted[]): Promise<void> {
  const { project, language, strategy } = context;
  const keepsOrder = strategy.importers === "stay in order" && imports.length > 0;
  const place = keepsOrder ? await placeOfMovedText(context, await project.parsed(path)) : undefined;
  const added = imports.map((wanted) => (wanted.place || wanted.isType ? wanted : { ...wanted, place }));
  await language.changeImports(path, { added });
}

async function importWhatItUses(context: Context, path: string, relocations: readonly Relocation[]): Promise<void> {
  const { project, language } = context;
  // Text that has arrived here may have imported such a name for its annotations alone.
  const arrived = await project.parsed(path);
  const usedAsValues = relocations.filter(({ name }) => arrived.usesOf(name).some(({ isType }) => !isType));
  await language.changeImports(path, {
    removed: usedAsValues.flatMap(({ name }) => arrived.importsOf(name).filter(({ isType }) => isType)),
  });

  const file = await project.parsed(path);
  const needs = relocations
    .filter(({ name }) => file.usesOf(name).length > 0 && !file.binds(name))
    .map(({ name, to, step, isKept }): Need => {
      // A name that others still take from here has to be bound for the whole file.
      const uses = file.usesOf(name).map((use) => (isKept || use.isListing ? { ...use, isEager: true } : use));
      return { name, home: to, uses, step };
    });
  await addImports(context, path, await importsForDeclared(context, path, needs, "old file"));
}

async function passOnWhatIsKept(context: Context, path: string, relocations: readonly Relocation[]): Promise<void> {
  const { project, language } = context;
  const file = await project.skimmed(path);
  const imports: Wanted[] = [];
  for (const { name, exported, to, step, isKept, isType, isPassedOnByHand } of relocations) {
    if (!exported || isPassedOnByHand || file.passingOn(exported).some((item) => !item.isType || isType)) continue;
    if (isKept) {
      const module = (await language.modules.specifierFor(path, to)) as string;
      imports.push({ module, imported: exported, local: exported, isType, isForOthers: true });
      project.remarks.tell(`${project.nameOf(path)} still exports`, name, step);
    } else if (await language.names.isPublished(path, exported))
      project.remarks.tell(`${project.nameOf(path)} no longer exports`, name, step);
  }
  await addImports(context, path, imports);
}

/** Has one file load another, unless it does already. */
export async function ensureLoads(context: Context, path: string, other: string): Promise<void> {
  const { loading } = context.language;
  if (!loading || !(await context.project.exists(other))) return;
  for (const item of (await context.project.skimmed(path)).imports) {
    const runs = item.module !== "" && item.statement.runs === "top";
    if (runs && (await loading.startedBy(path, item, "after"))?.includes(other)) return;
  }
  await addImports(context, path, [await loading.importForEffect(path, other)]);
}

/** Mends one file that text has been moved out of. */
export async function mendOldFile(context: Context, path: string): Promise<void> {
  const { project, strategy } = context;
  if (!(await project.exists(path))) return;
  const relocations = [...(context.relocations.get(path)?.values() ?? [])];
  await importWhatItUses(context, path, relocations);
  await passOnWhatIsKept(context, path, relocations);
  if (importersStay(strategy))
    for (const { from, to, isMove } of context.transfers)
      if (from === path && isMove) await ensureLoads(context, path, to);
  await dropUnusedImports(context, path, await project.original(path), {
    keepsLoading: strategy.importers === "stay in order",
  });
}
