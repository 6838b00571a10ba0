// The `ast` selector: a pattern over the syntax tree. The parser does the rewriting, and says where it would go wrong.
import type { Misfit, Span } from "@multiedit/text";
import { nameOfHole, parseTemplate } from "@multiedit/text/template";
import type { StepContext } from "../context.ts";
import { badRequest, type StepFailure } from "../failures/failure.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { followBreaks, keepBreaks, noteVisit, partFor } from "./ast-parts.ts";
import type { Query, Selection } from "./selection.ts";

/** Rewrites every match of the pattern, in each file that has a grammar. */
export async function select(query: Query, { ast: pattern }: { ast: string }): Promise<Selection[] | StepFailure> {
  const { search, allowSyntaxErrors } = query.context;
  if (!search) return badRequest("`ast` is not available: the planner was given no structural search");
  const unbound = query.copied ? undefined : unboundHole(pattern, query.text);
  if (unbound) return unbound;

  const results = await Promise.all(query.files.map((file) => searchAndRewrite(file, query, pattern, search)));
  const [first] = results;
  if (results.every(({ found }) => found.status === "no-grammar"))
    return {
      reason: "no-grammar",
      path: first.file.name,
      install: "install" in first.found ? first.found.install : undefined,
    };
  // Across languages, a pattern need only make sense in one.
  const understood = results.some(({ found }) => found.status === "found");
  const selections: Selection[] = [];
  const misfits: (Misfit & { file: WorkingFile })[] = [];
  for (const { file, found, rewritten, onApplied } of results) {
    if (found.status === "bad-pattern" && !understood) return { reason: "bad-pattern", detail: found.detail };
    if (found.status === "bad-pattern" || found.status === "no-grammar")
      query.skipped.push({ name: file.name, why: "no-grammar" });
    else if (found.status !== "found" || !rewritten) return { reason: "parser-failed", path: file.name };
    else if (found.matches.length > 0) {
      selections.push({ file, matches: found.matches, splices: rewritten.splices, onApplied });
      for (const misfit of rewritten.misfits)
        if (misfit.why !== "unparsable" || !allowSyntaxErrors) misfits.push({ ...misfit, file });
    }
  }
  return misfits.length === 0 ? selections : failureOf(misfits);
}

function unboundHole(pattern: string, template: string): StepFailure | undefined {
  const bound = new Set(
    parseTemplate(pattern)
      .holes.map(nameOfHole)
      .filter((name) => /^[A-Z]/.test(name)),
  );
  const unknown = parseTemplate(template).holes.find((hole) => !bound.has(nameOfHole(hole)));
  const known = [...bound].join(", ") || "none";
  return unknown
    ? badRequest(`\`new\` uses ${unknown}, which the pattern does not capture (it has: ${known})`)
    : undefined;
}

async function searchAndRewrite(
  file: WorkingFile,
  query: Query,
  pattern: string,
  search: NonNullable<StepContext["search"]>,
) {
  const { action, text, copied } = query;
  // Only a checked rewrite is known to leave the other statements as they are. One of several lines needs the whole
  // file, to learn its indentation.
  const keepsStatements = (action === "replace" || action === "delete") && !query.context.allowSyntaxErrors;
  const part = keepsStatements && !text.includes("\n") ? partFor(file, pattern) : undefined;
  const { isRevisit } = noteVisit(file);
  const searched = part ? file.content.slice(part.from, part.to) : file.content.text;
  const all = await search(file.path, searched, pattern, { wantsBreaks: isRevisit && !part });
  if (all.status !== "found") return { file, found: all };
  if (all.breaks && !part) keepBreaks(file, all.breaks);
  const moved = <T extends Span>(span: T, by = part?.from ?? 0): T => ({
    ...span,
    from: span.from + by,
    to: span.to + by,
  });
  const narrowed = query.within?.get(file);
  const within = narrowed && moved(narrowed, -(part?.from ?? 0));
  const matches = all.matches.filter(({ from, to }) => !within || (within.from <= from && to <= within.to));
  const request = { action, text, isTemplate: !copied, ...(within && { within }) };
  const inPart = matches.length > 0 ? await all.rewrite?.(request) : { splices: [], misfits: [] };
  const rewritten = inPart && {
    splices: inPart.splices.map((span) => moved(span)),
    misfits: inPart.misfits.map((span) => moved(span)),
  };
  const onApplied = rewritten && keepsStatements ? followBreaks(file, rewritten.splices) : undefined;
  return { file, found: { ...all, matches: matches.map((span) => moved(span)) }, rewritten, onApplied };
}

/** The places of every kind are shown, under the first one's reason. */
function failureOf(misfits: readonly (Misfit & { file: WorkingFile })[]): StepFailure {
  const excerpts = [...Map.groupBy(misfits, ({ file }) => file)].flatMap(([file, misfitsOfFile]) =>
    file.excerptOf(misfitsOfFile),
  );
  const [{ why, file, from, to }] = misfits;
  const found = misfits.length;
  return why === "unaccounted"
    ? { reason: why, found, text: file.content.slice(from, to), excerpts }
    : { reason: why, found, excerpts };
}
