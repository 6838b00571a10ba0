// The `ast` selector: a pattern over the syntax tree. The parser does the rewriting, and says where it would go wrong.
import type { Span } from "@multiedit/text";
import { Filler, nameOfHole, parseTemplate } from "@multiedit/text/template";
import { badRequest, type StepFailure } from "../failures.ts";
import type { Query, Selection } from "../selection.ts";
import type { StructuralMatches, StructuralRewrite, StructuralSearch } from "../structure.ts";
import type { WorkingFile } from "../working-file.ts";

type Found = Extract<StructuralMatches, { status: "found" }>;
type Misfit = StructuralRewrite["misfits"][number];

/** Rewrites every match of the pattern, in each file that has a grammar. */
export async function select(query: Query, { ast: pattern }: { ast: string }): Promise<Selection[] | StepFailure> {
  const { search, allowSyntaxErrors } = query.rules;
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
  for (const { file, found, rewritten } of results) {
    if (found.status === "bad-pattern" && !understood) return { reason: "bad-pattern", detail: found.detail };
    if (found.status === "bad-pattern" || found.status === "no-grammar")
      query.skip({ name: file.name, why: "no-grammar" });
    else if (found.status !== "found" || !rewritten) return { reason: "parser-failed", path: file.name };
    else if (found.matches.length > 0) {
      selections.push({ file, matches: found.matches, splices: rewritten.splices });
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

async function searchAndRewrite(file: WorkingFile, query: Query, pattern: string, search: StructuralSearch) {
  const all = await search(file.path, file.content.text, pattern);
  if (all.status !== "found") return { file, found: all };
  const within = query.within?.get(file);
  const found = within
    ? { ...all, matches: all.matches.filter(({ from, to }) => within.from <= from && to <= within.to) }
    : all;
  const request = { action: query.action, text: query.text, isTemplate: !query.copied, ...(within && { within }) };
  const isChecked = all.rewrite && found.matches.length > 0;
  return { file, found, rewritten: isChecked ? await all.rewrite?.(request) : rewriteAsText(file, found, query) };
}

/** For a search that gives no `rewrite`. With no tree to ask, only comments can be checked. */
function rewriteAsText(file: WorkingFile, { matches, comments, strings }: Found, query: Query): StructuralRewrite {
  const { action, text, copied } = query;
  if (matches.length === 0) return { splices: [], misfits: [] };
  const filler = new Filler(file.content.doc, matches, copied ? { texts: [text], holes: [] } : parseTemplate(text), {
    strings,
  });
  if (action === "before" || action === "after") return { splices: filler.insert(action), misfits: [] };
  const dropped: Span[] = action === "replace" ? filler.droppedComments(comments) : [];
  return { splices: filler.replace().splices, misfits: dropped.map((span) => ({ ...span, why: "drops-comment" })) };
}

/** The places of every kind are shown, under the first one's reason. */
function failureOf(misfits: readonly (Misfit & { file: WorkingFile })[]): StepFailure {
  const excerpts = [...Map.groupBy(misfits, ({ file }) => file)].flatMap(([file, own]) =>
    file.excerpt(own.map((span) => file.linesOnDisk(span))),
  );
  const [{ why, file, from, to }] = misfits;
  const found = misfits.length;
  return why === "unaccounted"
    ? { reason: why, found, text: file.content.slice(from, to), excerpts }
    : { reason: why, found, excerpts };
}
