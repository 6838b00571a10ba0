// A `source` that lists several symbols is moved or copied one symbol after the other.
import type { OperationOf } from "@multiedit/requests";
import { distinctName } from "@multiedit/text";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure } from "../failures/failure.ts";
import { findListed, symbolsOf } from "../symbols/find.ts";
import type { Outcome, StepReport } from "./report.ts";
import { transfer } from "./transfer.ts";

/** The symbols land in the order of their file. */
export async function transferEach(operation: OperationOf<"move" | "copy">, context: StepContext): Outcome {
  const { source, action, target } = operation;
  const { selector } = source;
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
