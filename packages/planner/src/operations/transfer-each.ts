// A step with a `source`. One that lists several symbols moves or copies one after the other.
import { dirname, resolve } from "node:path";
import type { OperationOf } from "@multiedit/requests";
import { distinctName } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure } from "../failures/failure.ts";
import { findListed, symbolsOf } from "../symbols/find.ts";
import { entriesOf } from "../workspace/folder-entries.ts";
import type { Outcome, StepReport } from "./report.ts";
import { transfer } from "./transfer.ts";

/** Whether the source is a whole file, or a folder with one, that would come to be in another package. */
async function leavesPackage(
  { source, target }: OperationOf<"move" | "copy">,
  { open }: StepContext,
): Promise<boolean> {
  const folder = await open.folderAt(source.path);
  if (!folder) {
    const targetPath = "path" in target.scope ? target.scope.path : source.path;
    const isSameFolder = dirname(resolve(open.cwd, targetPath)) === dirname(resolve(open.cwd, source.path));
    return !isSameFolder && languageOf(source.path).hasFoldersAsPackages === true;
  }
  const entries = await entriesOf(open, folder);
  return !isFailure(entries) && entries.some(({ path }) => languageOf(path).hasFoldersAsPackages);
}

/** Moves a whole file or folder. Nothing follows it, which is said where that breaks its package. */
async function moveWhole(operation: OperationOf<"move" | "copy">, context: StepContext): Outcome {
  const breaksPackage = !context.literal && (await leavesPackage(operation, context));
  const report = await transfer(operation, context);
  if (isFailure(report) || !breaksPackage) return report;
  return { ...report, notUpdated: "its package line and importers were not updated, as they would be by `rename`" };
}

/** The symbols land in the order of their file. */
export async function transferEach(operation: OperationOf<"move" | "copy">, context: StepContext): Outcome {
  const { source, action, target } = operation;
  const { selector } = source;
  if (!selector && operation.kind === "move") return moveWhole(operation, context);
  if (selector?.name !== "symbol") return transfer(operation, context);
  const named = await context.open.open(source.path);
  if (isFailure(named) || !named.file.exists) return transfer(operation, context);
  const listed = await findListed(named.file, selector.fields.symbol, context);
  if (!listed) return transfer(operation, context);
  if (isFailure(listed)) return { ...listed, path: source.path };
  if (action === "replace" && listed.length > 1)
    return badRequest('several symbols cannot replace one place. Set `action` to "before" or "after"');
  const all = await symbolsOf(named.file, context);
  const symbols = isFailure(all) ? [] : all.map(({ symbol }) => symbol);
  const names = listed.map(({ symbol }) =>
    distinctName(symbols.find(({ head }) => head === symbol.head) ?? symbol, symbols),
  );
  // Each lands next to the target, and so pushes those before it away.
  const isPushing = (action === "after") === (target.selector !== undefined);
  const reports: StepReport[] = [];
  if (isPushing) names.reverse();
  for (const symbol of names) {
    const report = await transfer(
      { ...operation, source: { ...source, selector: { ...selector, fields: { symbol } } } },
      context,
    );
    if (isFailure(report)) return report;
    reports.push(report);
  }
  const [first] = reports;
  const lines = reports.reduce((sum, { taken }) => sum + (taken?.lines ?? 0), 0);
  return {
    ...first,
    remarks: [...new Set(reports.flatMap(({ remarks }) => remarks))],
    taken: first.taken && { ...first.taken, lines },
  };
}
