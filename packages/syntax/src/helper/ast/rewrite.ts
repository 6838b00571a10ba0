// Rewrites the matches of a pattern.

import { Doc, type Misfit, type Rewrite, type Rewritten } from "@multiedit/text";
import { languageOfGrammar } from "@multiedit/text/languages";
import { Filler, parseTemplate, type Template } from "@multiedit/text/template";
import { partOf } from "../../parts.ts";
import { deleteMatches } from "./delete.ts";
import type { NodeMatch } from "./match.ts";
import { holds, type Node } from "./node.ts";
import { Precedence } from "./precedence.ts";
import { Replacement } from "./replace.ts";
import { Result } from "./result.ts";
import { type Matched, matchesIn } from "./search.ts";

/** Rewrites every match of `pattern`, and checks the result by parsing it. */
export async function rewrite(language: string, text: string, pattern: string, request: Rewrite): Promise<Rewritten> {
  const { action, text: given, isTemplate, within } = request;
  const found = matchesIn(language, text, pattern);
  const isIdentity = action === "replace" && isTemplate && given.trim() === pattern;
  if (found.status !== "found" || isIdentity) return { splices: [], misfits: [] };
  const matched = within ? { ...found, matches: found.matches.filter(({ node }) => holds(within, node)) } : found;
  const templateOf = (spelled: string) => (isTemplate ? parseTemplate(spelled) : { texts: [spelled], holes: [] });
  if (action === "before" || action === "after") return insert(language, matched, templateOf(given), action);

  const deletes = action === "delete" || given.trim() === "";
  const precedence = new Precedence((await partOf(languageOfGrammar(language), "operators"))?.operators);
  const misfits = matched.matches.flatMap(
    (match) => unaccountedIn(match, { deletes }) ?? misreadIn(match, precedence) ?? [],
  );
  if (misfits.length > 0) return { splices: [], misfits };
  if (deletes) return deleteMatches(language, matched);
  return new Replacement(language, matched, precedence, templateOf(given)).run();
}

/** Code in a match that its pattern says nothing of, and that could not stay where it is. */
function unaccountedIn({ covered, unaccounted }: NodeMatch, { deletes }: { deletes: boolean }): Misfit | undefined {
  // The rest of `a < b < c` means nothing without `b`.
  const cannotStay = (node: Node) => deletes || node.from < covered.to || node.parent?.kind === "comparison_operator";
  const lost = unaccounted.find((node) => node.from >= covered.from && cannotStay(node));
  return lost && { from: lost.from, to: lost.to, why: "unaccounted" };
}

/** A match in code that the grammar has grouped wrongly, so that it may be no node of the language at all. */
function misreadIn({ node, nodes }: NodeMatch, precedence: Precedence): Misfit | undefined {
  // A captured operand that brackets or commas set apart is whole, however it is grouped inside.
  const operands = Object.values(nodes).filter(({ from, to }) => from === node.from || to === node.to);
  const isMisread = [node, ...operands].some((part) => precedence.isMisgrouped(part));
  return isMisread ? { from: node.from, to: node.to, why: "regroups" } : undefined;
}

/** Inserted text may be any fragment. But it must not push a match out of what holds it, such as an `if` without braces. */
function insert(
  language: string,
  { root, matches, strings }: Matched,
  template: Template,
  side: "before" | "after",
): Rewritten {
  const sites = matches.map(({ node, captures }) => ({ from: node.from, to: node.to, captures }));
  const splices = new Filler(new Doc(root.source), sites, template, { strings }).insert(side);
  const result = new Result(language, root.source, splices);
  const isPushedOut = ({ node }: NodeMatch) => {
    let holder = node.parent;
    while (holder && holder.from === node.from) holder = holder.parent;
    const start = holder && result.edgesOf(holder).from;
    const nodeStart = result.edgesOf(node).from;
    if (!holder?.parent || start === undefined || nodeStart === undefined) return false;
    const newHolder = result.root.covering({ from: start, to: nodeStart + 1 });
    return (
      newHolder.from < start ||
      (newHolder.kind !== holder.kind && /block|program|module|source_file/.test(newHolder.kind))
    );
  };
  const misfits = side === "before" ? matches.filter(isPushedOut) : [];
  return { splices, misfits: misfits.map(({ node: { from, to } }) => ({ from, to, why: "regroups" })) };
}
