// The operation that puts new lines around the selected ones, or around a symbol's body.
import type { OperationOf } from "@multiedit/requests";
import { type Doc, indentOf, isBlank, mergeSpans, type Span, type Splice, toLf } from "@multiedit/text";
import { linesOf, shiftingOf, terminated, unitOf, withMargin } from "@multiedit/text/placing";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure, together } from "../failures/failure.ts";
import type { Query, Selection } from "../selectors/selection.ts";
import { breakBatch } from "../symbols/batches.ts";
import { findSymbols } from "../symbols/find.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { applyAll, remarksOn } from "./apply.ts";
import { indentationIn, selectLines } from "./indent.ts";
import { findPasted } from "./pasted.ts";
import { type Outcome, reportOf } from "./report.ts";
import { openScope } from "./scope.ts";
import { selectIn } from "./select.ts";

const HOLE = "$$$";

/** The selected lines keep their text, so they need not have been seen, and their anchors hold. */
export async function wrap({ target, text }: OperationOf<"wrap">, context: StepContext): Outcome {
  const given = linesOf(toLf(text));
  if (given.filter((line) => line.trim() === HOLE).length !== 1)
    return badRequest("with `wrap`, `new` needs exactly one line that holds only $$$, where the selected lines go");
  const query = await openScope(target, context);
  if (isFailure(query)) return query;
  const pasted = context.literal ? undefined : findPasted(text, query.files, context);
  const selections =
    pasted ??
    (await selectIn(target, query, async (narrowed) => {
      const found = await selectLines(target, narrowed);
      if (isFailure(found)) return found;
      const name = target.selector?.name === "symbol" ? target.selector.fields.symbol : undefined;
      return together(
        await Promise.all(
          found.map(({ file, matches }) =>
            name ? aroundBodies(file, name, given, narrowed) : around(file, matches, given),
          ),
        ),
      );
    }));
  if (isFailure(selections)) return selections;
  const remarks = remarksOn(selections);
  applyAll(selections, context.step);
  for (const { file } of selections) {
    file.wasShifted = true;
    file.typed.add(text);
  }
  return { ...reportOf(target, query, selections), remarks };
}

/** The lines of `given` above and below its hole, at `margin`, and how much deeper the hole is. */
function partsOf(file: WorkingFile, given: readonly string[], margin: string) {
  const lines = withMargin(file, given, margin);
  const hole = lines.findIndex((line) => line.trim() === HOLE);
  return {
    above: lines.slice(0, hole),
    below: lines.slice(hole + 1),
    deeper: indentOf(lines[hole]).slice(margin.length),
  };
}

function trimmed(doc: Doc, { from, to }: Span): Span {
  let [first, last] = [from, to];
  while (first < last && isBlank(doc.line(first))) first++;
  while (first < last && isBlank(doc.line(last - 1))) last--;
  return { from: first, to: last };
}

function splicesAround(file: WorkingFile, lines: Span, given: readonly string[]): Splice[] {
  const { doc } = file.content;
  const { above, below, deeper } = partsOf(file, given, indentOf(doc.line(lines.from)));
  const at = (line: number, some: readonly string[]) => ({
    from: doc.startOf(line),
    to: doc.startOf(line),
    insert: terminated(some),
  });
  const shifts = shiftingOf(doc, { ...indentationIn(file), unit: deeper }, lines, 1) ?? [];
  return [at(lines.from, above), ...shifts, at(lines.to, below)];
}

function around(file: WorkingFile, matches: readonly Span[], given: readonly string[]): Selection {
  const { doc } = file.content;
  const spans = mergeSpans(matches.map(({ from, to }) => doc.linesAt({ from, to: Math.max(to, from + 1) })));
  return { file, matches, splices: spans.flatMap((lines) => splicesAround(file, trimmed(doc, lines), given)) };
}

async function aroundBodies(
  file: WorkingFile,
  name: string,
  given: readonly string[],
  { context }: Query,
): Promise<Selection | StepFailure> {
  breakBatch(file);
  const found = await findSymbols(file, name, context);
  if (isFailure(found)) return found;
  const { doc } = file.content;
  const splices: Splice[] = [];
  for (const { symbol } of found) {
    const { body } = symbol;
    if (!body || body.from < (splices.at(-1)?.to ?? 0))
      return badRequest(
        `${name} has no body of statements or members. Select its lines by \`from\`/\`to\`, or use \`old\``,
      );
    const [first, last] = [doc.lineAt(body.from), doc.lineAt(body.to)];
    const [head, tail] = [
      doc.text.slice(body.from, doc.startOf(first + 1)),
      doc.text.slice(doc.startOf(last), body.to),
    ];
    const hasCloser = doc.text[body.to] === "}";
    const lines = trimmed(doc, { from: first + 1, to: hasCloser ? last : symbol.to });
    const isOnOwnLines = /^\s*((#|\/\/).*)?\s*$/.test(head) && (!hasCloser || isBlank(tail));
    if (isOnOwnLines && lines.from < lines.to) {
      splices.push(...splicesAround(file, lines, given));
      continue;
    }
    const inside = doc.text.slice(body.from, body.to).trim();
    if (inside.includes("\n"))
      return badRequest(`the body of ${name} shares a line with its head or its end. Use \`old\``);
    // A body that is empty, or on the line of its head, gets lines of its own.
    const outer = indentOf(doc.line(symbol.codeLine));
    const margin = symbol.kind === "section" ? "" : outer + unitOf(file, given);
    const { above, below, deeper } = partsOf(file, given, margin);
    const all = [...above, ...(inside ? [margin + deeper + inside] : []), ...below]
      .join("\n")
      .replace(/^\n+|\n+$/g, "");
    splices.push({ ...body, insert: `\n${all}${hasCloser ? `\n${outer}` : ""}` });
  }
  return { file, matches: found.map(({ from, to }) => ({ from, to })), splices };
}
