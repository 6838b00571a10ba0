// Fills in the template of a structural rewrite. It knows text and indentation; what the result parses as is for the
// caller to check, by the landings that it reports.

import { firstIndex } from "../binary-search.ts";
import type { Span, Splice } from "../changes/change.ts";
import { mergeSpans } from "../diff/hunks.ts";
import type { Doc } from "../documents/doc.ts";
import { indentOf, indentUnit } from "../layout/indent.ts";

const METAVARIABLE = /(\$(?:\$\$)?[A-Z_][A-Z0-9_]*|\$\$\$)/;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const UNIT_SAMPLE = 2000;

/** Text with holes. Hole `n` lies between `texts[n]` and `texts[n + 1]`, and is spelled as in `$A` or `$$$REST`. */
export interface Template {
  readonly texts: readonly string[];
  readonly holes: readonly string[];
}

/** Splits a template at its metavariables. */
export function parseTemplate(text: string): Template {
  const parts = text.split(METAVARIABLE);
  return { texts: parts.filter((_, n) => n % 2 === 0), holes: parts.filter((_, n) => n % 2) };
}

/** A hole's name, without its dollar signs. */
export const nameOfHole = (hole: string): string => hole.replace(/^\$+/, "");

/** What a metavariable matched. */
export interface Capture extends Span {
  /**
   * For a list that is all that its brackets hold, or a block after a colon: the text from that opener on, with its
   * layout and comments. `margin` is an offset on the line whose indentation that layout builds on.
   */
  readonly inside?: Span & { readonly margin: number };
  readonly endsInLineComment?: boolean;
}

/** A place to rewrite. */
export interface Site extends Span {
  /** The part that the template replaces; all of it by default. */
  readonly covered?: Span;
  readonly captures: Readonly<Record<string, Capture>>;
}

/** Where the parts of one site's rewrite lie in the new text. */
export interface Landing<S extends Site = Site> extends Span {
  readonly site: S;
  /** The capture of another site that holds this one. */
  readonly within?: Span;
  /** The filled template, and each hole that was filled with something but a list's own layout. Parentheses count. */
  readonly filled: Span;
  readonly holes: readonly (Span | undefined)[];
}

/** What the filler cannot tell from the text alone. */
export interface FillOptions<S extends Site> {
  /** Strings of several lines, whose indentation is content. */
  readonly strings: readonly Span[];
  /** Whether to put parentheses around a hole, or without one around the whole template. */
  readonly wraps?: (site: S, hole?: number) => boolean;
  /** Whether a list's comma is needed even if only one element is left, as in a tuple. */
  readonly needsComma?: (hole: number) => boolean;
}

/** Lines that started with `was` now start with `is`. */
interface Shift {
  readonly was: string;
  readonly is: string;
}

/** Rewrites the sites of one text. A site inside a capture of another is rewritten there. */
export class Filler<S extends Site = Site> {
  private readonly doc: Doc;
  private readonly sites: readonly S[];
  private readonly template: Template;
  private readonly options: FillOptions<S>;
  private readonly strings: readonly Span[];
  private output = "";
  /** Where `output` starts in the new text. */
  private offset = 0;
  private landings: Landing<S>[] = [];

  constructor(doc: Doc, sites: readonly S[], template: Template, options: FillOptions<S>) {
    this.doc = doc;
    this.sites = sites.toSorted((a, b) => a.from - b.from || b.to - a.to);
    this.template = inUnit(template, indentUnit(doc.lines(0, Math.min(doc.lineCount, UNIT_SAMPLE))));
    this.options = options;
    this.strings = mergeSpans(options.strings);
  }

  /** Replaces each site by the template. */
  replace(): { splices: Splice[]; landings: Landing<S>[] } {
    this.landings = [];
    const splices: Splice[] = [];
    let growth = 0;
    for (const site of this.sitesIn({ from: 0, to: this.doc.text.length })) {
      this.output = "";
      this.offset = site.from + growth;
      this.rewrite(site, { was: "", is: "" });
      splices.push({ from: site.from, to: site.to, insert: this.output });
      growth += this.output.length - (site.to - site.from);
    }
    return { splices, landings: this.landings };
  }

  /** Puts the template before or after each site. */
  insert(side: "before" | "after"): Splice[] {
    const splices = this.sites.map((site) => {
      this.output = "";
      this.fill(site, this.indentAt(site.from), (span, shift) => this.copy(span, shift));
      const at = side === "before" ? site.from : site.to;
      return { from: at, to: at, insert: this.output };
    });
    return splices.sort((a, b) => a.from - b.from);
  }

  /** For each site that would lose one of the sorted `comments`, the first that it would lose. */
  droppedComments(comments: readonly Span[]): Span[] {
    const { texts, holes } = this.template;
    return this.sites.flatMap((site) => {
      const covered = site.covered ?? site;
      const kept = holes.map((_, hole) => this.takenWhole(site, hole) ?? this.captureOf(site, hole));
      const first = firstIndex(comments.length, (at) => comments[at].from >= covered.from);
      for (let n = first; comments[n]?.from < covered.to; n++) {
        const { from, to } = comments[n];
        const isRetyped = texts.some((text) => text.includes(this.doc.text.slice(from, to)));
        const isTarget = from === covered.from && to === covered.to;
        if (!isRetyped && !isTarget && !kept.some((span) => span.from <= from && to <= span.to)) return [comments[n]];
      }
      return [];
    });
  }

  /** The outermost sites inside a span, but for `outer` itself. */
  private *sitesIn({ from, to }: Span, outer?: S): Generator<S> {
    const { sites } = this;
    const firstFrom = (offset: number) => firstIndex(sites.length, (n) => sites[n].from >= offset);
    for (let n = firstFrom(from); n < sites.length && sites[n].from < to; ) {
      const site = sites[n];
      const isInner = site.to <= to && (!outer || site.to - site.from < outer.to - outer.from);
      if (isInner) yield site;
      n = isInner ? Math.max(n + 1, firstFrom(site.to)) : n + 1;
    }
  }

  private get position(): number {
    return this.offset + this.output.length;
  }

  /** Writes one site: the text before and after the part that the template covers, and the filled template. */
  private rewrite(site: S, shift: Shift, within?: Span): void {
    const covered = site.covered ?? site;
    const source = (span: Span, by: Shift, capture = within) => {
      let at = span.from;
      for (const inner of this.sitesIn(span, site)) {
        this.copy({ from: at, to: inner.from }, by);
        this.rewrite(inner, by, capture);
        at = inner.to;
      }
      this.copy({ from: at, to: span.to }, by);
    };
    const from = this.position;
    source({ from: site.from, to: covered.from }, shift);
    let holes: (Span | undefined)[] = [];
    const filled = this.wrapped(this.options.wraps?.(site), () => {
      holes = this.fill(site, shifted(this.indentAt(site.from), shift), (span, by) => source(span, by, span));
    });
    const isEndedTwice = this.doc.text[covered.to] === ";" && covered.to < site.to && this.output.endsWith(";");
    source({ from: covered.to + Number(isEndedTwice), to: site.to }, shift);
    this.landings.push({ site, within, from, to: this.position, filled, holes });
  }

  private wrapped(wraps: boolean | undefined, write: () => void): Span {
    const from = this.position;
    if (wraps) this.output += "(";
    write();
    if (wraps) this.output += ")";
    return { from, to: this.position };
  }

  /** Writes the template for a site, with `source` writing each capture. Gives the span of each hole in the new text. */
  private fill(site: S, margin: string, source: (span: Span, shift: Shift) => void): (Span | undefined)[] {
    const texts = this.textsFor(site);
    let indent = margin;
    const write = (text: string) => {
      if (text.includes("\n")) indent = margin + indentOf(text.slice(text.lastIndexOf("\n") + 1));
      // Blank lines stay empty, but a capture or the rest of the line may follow the last newline.
      this.output += text.replace(/\n(?!\n)/g, `\n${margin}`);
    };
    write(texts[0]);
    return this.template.holes.map((spelled, hole) => {
      const capture = this.captureOf(site, hole);
      const whole = this.takenWhole(site, hole);
      // A list that lands in the middle of a line keeps its later lines as deep as they were in the match.
      const hangs = spelled.startsWith("$$$") && !/(^|\n)[ \t]*$/.test(texts[hole]);
      const shift = { was: this.indentAt(whole?.margin ?? (hangs ? site.from : capture.from)), is: indent };
      const span = this.wrapped(!whole && this.options.wraps?.(site, hole), () => source(whole ?? capture, shift));
      const next = texts[hole + 1];
      write(!whole && capture.endsInLineComment && /^ *\S/.test(next) ? `\n${next.trimStart()}` : next);
      return whole || span.from === span.to ? undefined : span;
    });
  }

  /** The template's texts, less the padding of a list that brings its own, and the separator or line of an empty one. */
  private textsFor(site: S): string[] {
    const texts = [...this.template.texts];
    this.template.holes.forEach((_, hole) => {
      const { from, to } = this.captureOf(site, hole);
      let before = texts[hole];
      let after = texts[hole + 1];
      if (this.takenWhole(site, hole)) {
        if (!before.trimEnd().endsWith(":")) after = after.trimStart();
        before = before.trimEnd();
      } else if (from === to && /^\s*,/.test(after)) after = after.replace(/^\s*,\s*/, "");
      else if (from === to) {
        // An empty list just before this one has left no text between them.
        const last = texts.findLastIndex(
          (text, n) => n <= hole && (text !== "" || n === 0 || !this.isEmpty(site, n - 1)),
        );
        const kept = this.options.needsComma?.(hole) ? "," : "";
        if (/,\s*$/.test(texts[last])) texts[last] = texts[last].replace(/,\s*$/, kept);
        else if (/^ *(\n|$)/.test(after)) texts[last] = texts[last].replace(/\n[ \t]*$/, "");
        before = texts[hole];
      }
      texts[hole] = before;
      texts[hole + 1] = after;
    });
    return texts;
  }

  private isEmpty(site: S, hole: number): boolean {
    const { from, to } = this.captureOf(site, hole);
    return from === to;
  }

  private captureOf(site: S, hole: number): Capture {
    return site.captures[nameOfHole(this.template.holes[hole])] ?? { from: site.from, to: site.from };
  }

  /** The list with its own layout, if the template too has it alone between brackets or after a colon. */
  private takenWhole(site: S, hole: number): Capture["inside"] {
    const { inside } = this.captureOf(site, hole);
    const { texts, holes } = this.template;
    const [, opener, padding] = /([([{:])(\s*)$/.exec(texts[hole]) ?? [];
    if (!inside || !opener) return undefined;
    const { text } = this.doc;
    const openerInFile = text[inside.from - 1];
    const next = texts[hole + 1];
    const spansLines = this.doc.lineAt(inside.from) < this.doc.lineAt(inside.to);
    if (padding.includes("\n") && !spansLines) return undefined;
    if (opener !== ":" && openerInFile !== ":")
      return next.trimStart()[0] === CLOSERS[opener] && (opener === openerInFile || spansLines) ? inside : undefined;
    const below = /^ *\n+([ \t]*)/.exec(next)?.[1];
    const depth = padding.includes("\n") ? padding.length - padding.lastIndexOf("\n") - 1 : Number.POSITIVE_INFINITY;
    const endsBlock = below === undefined ? next.trim() === "" && hole === holes.length - 1 : below.length < depth;
    return opener === openerInFile && endsBlock ? inside : undefined;
  }

  private indentAt(offset: number): string {
    const { doc } = this;
    const start = doc.startOf(doc.lineAt(offset));
    return indentOf(doc.text.slice(start, offset));
  }

  /** Writes a part of the old text, with its lines shifted unless they are inside a string. */
  private copy({ from, to }: Span, shift: Shift): void {
    const { strings } = this;
    const text = this.doc.text.slice(from, to);
    const isInString = (at: number) => strings[firstIndex(strings.length, (n) => strings[n].to > at)]?.from <= at;
    this.output +=
      shift.was === shift.is
        ? text
        : text.replace(/\n([ \t]*)(?![ \t]*\n)/g, (line, indent: string, at: number) =>
            isInString(from + at) ? line : `\n${shifted(indent, shift)}`,
          );
  }
}

const shifted = (indent: string, { was, is }: Shift) =>
  indent.startsWith(was) ? is + indent.slice(was.length) : indent;

/** The template with each level of its indentation as one `unit`. */
function inUnit(template: Template, unit: string | undefined): Template {
  const templateUnit = indentUnit(template.texts.join("x").split("\n"));
  if (!unit || !templateUnit || templateUnit === unit) return template;
  // Lines inside a string of the template's own are content.
  let quote: string | undefined;
  const convert = (token: string) => {
    if (token[0] === "\n") return quote ? token : token.replaceAll(templateUnit, unit);
    const isEscape = token[0] === "\\";
    if (quote === token) quote = undefined;
    else if (!isEscape) quote ??= token;
    return token;
  };
  return { ...template, texts: template.texts.map((text) => text.replace(/\n[ \t]+|\\.|`|"""|'''/g, convert)) };
}
