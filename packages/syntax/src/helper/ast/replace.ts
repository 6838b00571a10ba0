// Replaces matches by a template, with the fewest parentheses under which every one of them fits.
import { Doc, type Misfit, type Rewritten, type Span } from "@multiedit/text";
import { Filler, type Landing, type Template } from "@multiedit/text/template";
import { grammarErrors } from "../tree.ts";
import { Fit, type Slot } from "./fit.ts";
import type { NodeMatch } from "./match.ts";
import { holds, type Node, significant } from "./node.ts";
import type { Precedence } from "./precedence.ts";
import { countIn, Result } from "./result.ts";
import type { Matched } from "./search.ts";
import { parseSnippet, type Snippet } from "./snippet.ts";

/** Each round parses the file once. Parentheses that are still untried after these stay, which is safe. */
const MAX_ROUNDS = 24;
/** Stands for the whole template among the numbers of its holes. */
const WHOLE = -1;

/** The place that a match fills. An expression that is a statement gives all of it, so that a statement may replace it. */
function slotOf(match: NodeMatch, enclosing: readonly NodeMatch[]): Slot {
  const { parent } = match.node;
  const isStatement =
    parent?.kind === "expression_statement" &&
    significant(parent).every((node) => node === match.node || node.kind === ";");
  // If the semicolon is part of another match's pattern, it is not this one's to keep.
  const isShared = (outer: NodeMatch) =>
    Object.values(outer.captures).some((capture) => holds(capture, match.node) && !holds(capture, parent as Node));
  const node = isStatement && !enclosing.some(isShared) ? parent : match.node;
  return { from: node.from, to: node.to, node, match, covered: match.covered, captures: match.captures };
}

function slotsOf(matches: readonly NodeMatch[]): Slot[] {
  const open: NodeMatch[] = [];
  return matches.map((match) => {
    while (open.length > 0 && !holds(open[open.length - 1].node, match.node)) open.pop();
    const slot = slotOf(match, open.slice(-1));
    open.push(match);
    return slot;
  });
}

/** The outermost node that shares operators with `node`. Parentheses in one such group cannot affect another. */
function groupOf(node: Node): Node {
  const { parent } = node;
  const isApart =
    !parent?.parent || /block|body|statement$/.test(parent.kind) || /^[([{]$/.test(parent.children[0].kind);
  return isApart ? node : groupOf(parent);
}

/** One template over the matches in one text. */
export class Replacement {
  private readonly language: string;
  private readonly matched: Matched;
  private readonly oldErrors: readonly Span[];
  private readonly template: Template;
  private readonly snippet: Snippet;
  private readonly fit: Fit;
  private readonly filler: Filler<Slot>;
  /** The holes of each slot that are in parentheses. */
  private readonly wrapped = new Map<Slot, Set<number>>();

  constructor(language: string, matched: Matched, precedence: Precedence, template: Template) {
    this.language = language;
    this.matched = matched;
    this.oldErrors = grammarErrors(language, matched.root.source);
    this.template = template;
    const spelled = template.texts.map((text, n) => text + (template.holes[n] ?? "")).join("");
    this.snippet = parseSnippet(language, spelled, { metavariables: template.holes.length > 0 });
    this.fit = new Fit(template, this.snippet, precedence);
    const needsComma = (hole: number) => {
      const list = this.snippet.root.at(this.snippet.metavariables[hole]).at(-1)?.parent;
      return list !== undefined && /^tuple(_expression)?$/.test(list.kind) && list.children.length === 5;
    };
    this.filler = new Filler(new Doc(matched.root.source), slotsOf(matched.matches), template, {
      strings: matched.strings,
      wraps: (slot, hole = WHOLE) => this.wrapped.get(slot)?.has(hole) ?? false,
      needsComma,
    });
  }

  run(): Rewritten {
    const comments = this.filler.droppedComments(this.matched.comments);
    if (comments.length > 0)
      return { splices: [], misfits: comments.map((span) => ({ ...span, why: "drops-comment" })) };
    const withoutParentheses = this.attempt();
    let attempt = withoutParentheses;
    // One match can spoil the parse of its neighbours, so a later round may find others.
    for (let round = 0; round < 3 && attempt.failed.some(({ site }) => !this.wrapped.has(site)); round++) {
      for (const { site } of attempt.failed) if (!this.wrapped.has(site)) this.wrapped.set(site, this.wrappable(site));
      attempt = this.attempt();
    }
    if (attempt.failed.length > 0) {
      const stillFailing = new Set(attempt.failed.map(({ site }) => site));
      const causes = withoutParentheses.failed.filter(({ site }) => stillFailing.has(site));
      const misfits = (causes.length > 0 ? causes : withoutParentheses.failed).map((landing) =>
        this.misfitOf(landing, withoutParentheses.result),
      );
      return { splices: withoutParentheses.splices, misfits };
    }
    return {
      splices: attempt === withoutParentheses ? withoutParentheses.splices : this.unwrap(attempt.splices),
      misfits: [],
    };
  }

  private attempt() {
    const { splices, landings } = this.filler.replace();
    const result = new Result(this.language, this.matched.root.source, splices);
    const failed = landings.filter((landing) => this.addsError(landing, result) || !this.fit.fits(landing, result));
    return { splices, result, failed };
  }

  /** Errors that the match held, such as syntax that is newer than the grammar, may be repeated with each hole. */
  private addsError(landing: Landing<Slot>, result: Result): boolean {
    return result.errorsIn(landing) > countIn(this.oldErrors, landing.site) * Math.max(1, this.template.holes.length);
  }

  private misfitOf(landing: Landing<Slot>, result: Result): Misfit {
    const { from, to } = landing.site;
    const isBroken =
      this.addsError(landing, result) || result.root.covering({ from: landing.from, to: landing.to }).kind === "ERROR";
    return { from, to, why: isBroken ? "unparsable" : "regroups" };
  }

  /** Every hole that holds an expression, and the whole if it is one. Holes come first, and so are freed first. */
  private wrappable(slot: Slot): Set<number> {
    const holes = this.template.holes.flatMap((_, hole) => {
      const node = this.fit.nodeIn(slot, hole);
      const isName = node?.children.length === 0 && !/^\d/.test(node.text);
      return node && !isName && this.isExpression(node) ? [hole] : [];
    });
    const [top] = this.snippet.nodes;
    const isWhole = this.fit.isOneNode && slot.match.unaccounted.length === 0;
    const isBareHole = top?.children.length === 0 && this.template.holes.length === 1;
    return new Set(isWhole && !isBareHole && this.isExpression(top) ? [...holes, WHOLE] : holes);
  }

  /** Whether it is the same node in parentheses. */
  private isExpression(node: Node): boolean {
    const isTuple = node.kind === "expression_statement" && node.children[1]?.kind === ",";
    if (isTuple || /_type$|^expression_list$/.test(node.kind)) return true;
    if (/^(function|class)_declaration$/.test(node.kind)) return node.source !== this.matched.root.source;
    const { root, errors } = parseSnippet(this.language, `x = (${node.text});`, { metavariables: false });
    const inner = root.at({ from: "x = (".length, to: "x = (".length + node.text.length });
    return errors.length === 0 && inner.some(({ kind }) => kind === node.kind) && !/^\(/.test(node.children[0]?.kind);
  }

  /** Takes parentheses away again, one of each group at a time, and puts back those that are missed. */
  private unwrap(safe: Rewritten["splices"]): Rewritten["splices"] {
    const pairs = [...this.wrapped].flatMap(([slot, holes]) => [...holes].map((hole) => ({ slot, hole })));
    const groups = Map.groupBy(pairs, ({ slot }) => groupOf(slot.node));
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const tried = [...groups].flatMap(([group, all]) => (all[round] ? [{ group, ...all[round] }] : []));
      if (tried.length === 0) break;
      for (const { slot, hole } of tried) this.wrapped.get(slot)?.delete(hole);
      const spoiled = new Set(this.attempt().failed.map(({ site }) => groupOf(site.node)));
      for (const { group, slot, hole } of tried) if (spoiled.has(group)) this.wrapped.get(slot)?.add(hole);
    }
    const { splices, failed } = this.attempt();
    return failed.length === 0 ? splices : safe;
  }
}
