// Changes one value of a YAML text by splices, so that all else stays as it is written.
import { indentOf, isBlank, type Span, type Splice } from "@multiedit/text";
import { insertInFlow, removeFromFlow } from "./flow.ts";
import {
  type DataEdit,
  type DataFormat,
  doubleQuoted,
  itemsOf,
  nodeAt,
  spanOf,
  spliced,
  Unwritable,
  valueNode,
} from "./format.ts";
import { above, below, isComment, lineEnd, lineStart, linesToRemove, startsLine } from "./text-lines.ts";
import { parseYaml, type YamlNode } from "./yaml-tree.ts";
import {
  blockLines,
  fitsBlock,
  inline,
  isBlock,
  isLines,
  itemLines,
  literalLines,
  needsNoEscape,
  type YamlStyle,
} from "./yaml-values.ts";

/** YAML, for pointers. */
export const format: DataFormat = {
  name: "YAML",
  parse: parseYaml,
  spellKey(name, old) {
    if (old[0] === '"') return doubleQuoted(name);
    if (old[0] === "'" && needsNoEscape(name)) return `'${name.replaceAll("'", "''")}'`;
    return inline(name, { inFlow: !/^[\w:-]+$/.test(name) });
  },
  edit(text, document, edit) {
    const root = (parseYaml(text) as YamlNode[])[document];
    const splices = new YamlText(text, root).splices(edit);
    const goes = (offset: number) => splices.some(({ from, to }) => from <= offset && offset < to);
    // Such an alias would pass to an earlier anchor of its name, or have none.
    const orphan = root.aliases?.find(({ at, target }) => goes(target) && !goes(at));
    if (orphan) throw new Unwritable(`*${orphan.name} would lose its anchor. Change that alias first`);
    return spliced(text, splices);
  },
};

const valuesOf = (container: YamlNode) => itemsOf(container).map(valueNode);
/** A value with the key or dash before it. */
const itemSpan = (value: YamlNode): Span => ({
  from: value.item?.from ?? value.offset,
  to: value.offset + value.length,
});

class YamlText {
  private readonly text: string;
  private readonly root: YamlNode;
  private readonly style: YamlStyle;

  constructor(text: string, root: YamlNode) {
    this.text = text;
    this.root = root;
    const unit = this.stepTo("object", root) || "  ";
    this.style = { unit, listIndent: this.stepTo("array", root) ?? unit };
  }

  splices(edit: DataEdit): Splice[] {
    const { text } = this;
    const { index, key } = edit;
    const container = nodeAt(this.root, edit.path);
    const values = valuesOf(container);
    const inFlow = container.style === "flow";
    if (edit.kind === "replace") return this.replace(values[index], edit.value, { inFlow });
    const flow = { ...spanOf(container), items: values.map(itemSpan) };
    if (edit.kind === "remove") return inFlow ? removeFromFlow(text, flow, index) : this.remove(container, index);
    const label = container.type === "object" ? key : undefined;
    if (!inFlow) return [this.insert(values, index, label, edit.value)];
    const item =
      (label === undefined ? "" : `${inline(label, { inFlow })}: `) +
      this.likeFlow(values.at(-1), edit.value, { inFlow });
    return insertInFlow(text, flow, index, item, label === undefined ? "" : " ");
  }

  /** The spaces that lead to the column of `offset`. */
  private columnOf(offset: number): string {
    return " ".repeat(offset - lineStart(this.text, offset));
  }

  /** How much deeper than its key the first block of a type stands. */
  private stepTo(type: "object" | "array", node: YamlNode): string | undefined {
    for (const value of valuesOf(node)) {
      if (value.style !== "block") continue;
      const step =
        node.type === "object" && value.type === type
          ? this.columnOf(itemSpan(valuesOf(value)[0]).from).slice(this.columnOf(itemSpan(value).from).length)
          : this.stepTo(type, value);
      if (step !== undefined) return step;
    }
    return undefined;
  }

  /** A value on one line, with braces padded as those of `model` are. */
  private likeFlow(model: YamlNode | undefined, value: unknown, { inFlow }: { inFlow: boolean }): string {
    const isTight = model?.type === "object" && model.length > 2 && !isBlank(this.text[model.offset + 1]);
    return inline(value, { inFlow, padding: isTight ? "" : " " });
  }

  private replace(old: YamlNode, value: unknown, { inFlow }: { inFlow: boolean }): Splice[] {
    const { text } = this;
    const span = spanOf(old);
    const wasQuotedLines = old.style?.startsWith("QUOTE") && String(old.value).includes("\n");
    if (!inFlow && !wasQuotedLines && isLines(value)) return this.replaceLines(old, this.afterIndicator(old, value));
    if (typeof value === "string") {
      if (old.style === "QUOTE_DOUBLE") return [{ ...span, insert: doubleQuoted(value) }];
      if (old.style === "QUOTE_SINGLE" && needsNoEscape(value))
        return [{ ...span, insert: `'${value.replaceAll("'", "''")}'` }];
    }
    const isBlockScalar = old.style?.startsWith("BLOCK");
    const staysInline = !isBlock(value) || (old.style === "flow" && itemsOf(old).length > 0);
    if (inFlow || (staysInline && old.style !== "block" && !isBlockScalar)) {
      // A value that was not written at all needs a space before it, and in braces perhaps its colon too.
      const needsColon = inFlow && !old.properties && text[old.offset - 1] !== ":";
      const separator = needsColon ? ": " : " ";
      const lead = old.length > 0 ? "" : separator;
      return [{ ...span, insert: lead + this.likeFlow(old, value, { inFlow }) }];
    }
    return this.replaceLines(old, this.afterIndicator(old, value));
  }

  /** A value as what follows `-` or `:` on its line, and then its further lines. */
  private afterIndicator(old: YamlNode, value: unknown): string[] {
    const { text, style } = this;
    const { from, indicator } = old.item as NonNullable<YamlNode["item"]>;
    const margin = this.columnOf(from);
    const wasBlock = old.style?.startsWith("BLOCK");
    if ((wasBlock && fitsBlock(value)) || isLines(value)) {
      const [header, ...lines] = literalLines(value as string);
      const written = wasBlock ? /\n( +)\S/.exec(text.slice(old.offset, old.offset + old.length))?.[1] : undefined;
      const sign = wasBlock && lines.length === 1 ? text[old.offset] : "|";
      return [` ${sign}${header.slice(1)}`, ...lines.map((line) => line && (written ?? margin + style.unit) + line)];
    }
    if (!isBlock(value)) return [` ${inline(value)}`];
    const isElement = text[indicator - 1] === "-";
    const stepUnderKey = Array.isArray(value) ? style.listIndent : style.unit;
    const step = isElement ? "  " : stepUnderKey;
    const lines = blockLines(value, style).map((line) => line && margin + step + line);
    // After an anchor, a key on the same line would take that anchor.
    return isElement && !old.properties ? [` ${lines[0].trimStart()}`, ...lines.slice(1)] : ["", ...lines];
  }

  /** Puts such lines in place of a value. A comment on the first line stays there. */
  private replaceLines(old: YamlNode, [head, ...rest]: readonly string[]): Splice[] {
    const { text } = this;
    const from = old.properties?.to ?? old.item?.indicator ?? 0;
    const firstEnd = lineEnd(text, from);
    const lastEnd = lineEnd(text, old.offset + old.length);
    const isOneLine = old.style !== "block" && firstEnd === lastEnd;
    const tail = text.slice(isOneLine ? old.offset + old.length : from, firstEnd);
    const comment = /^(?:\s*[|>][-+\d]*)?(\s+#.*)$/.exec(tail)?.[1] ?? "";
    return [{ from, to: lastEnd, insert: [head + comment, ...rest].join("\n") }];
  }

  private insert(values: readonly YamlNode[], index: number, key: string | undefined, value: unknown): Splice {
    const { text } = this;
    const neighbour = values[Math.max(0, index - 1)];
    const { from, to } = itemSpan(neighbour);
    const margin = this.columnOf(from);
    const isFlowRow = isBlock(value) && values.every(({ style }) => style === "flow");
    const label = key === undefined ? "-" : `${inline(key)}:`;
    const lines = isFlowRow
      ? [`${label} ${this.likeFlow(neighbour, value, { inFlow: false })}`]
      : itemLines(key, value, this.style);
    const item = lines.map((line, n) => (n > 0 && line ? margin + line : line)).join("\n");
    const isSetOff = (sibling: YamlNode) => {
      const start = above(text, itemSpan(sibling).from, isComment);
      return above(text, start, isBlank) < start;
    };
    const gap = values.length > 1 && values.slice(1).every(isSetOff) ? "\n" : "";
    if (index === 0 && !startsLine(text, from)) return { from, to: from, insert: `${item}\n${margin}` };
    if (index === 0) {
      const start = above(text, from, isComment) || lineStart(text, from);
      return { from: start, to: start, insert: `${margin}${item}\n${gap}` };
    }
    // A block that keeps its final blank lines ends after them, and a deeper comment belongs to the item above.
    const keepsBlanks = /[|>]\d?\+/.test(text.slice(from, to));
    const end = below(text, to, (line) => (isBlank(line) ? keepsBlanks : indentOf(line).length > margin.length));
    return { from: end, to: end, insert: `${keepsBlanks ? "" : gap}${margin}${item}\n` };
  }

  private remove(container: YamlNode, index: number): Splice[] {
    const { text } = this;
    const values = valuesOf(container);
    const span = itemSpan(values[index]);
    if (values.length === 1) {
      const empty = container.type === "array" ? "[]" : "{}";
      return container.item ? this.replaceLines(container, [` ${empty}`]) : [{ ...span, insert: empty }];
    }
    if (startsLine(text, span.from)) {
      const lines = linesToRemove(text, span);
      return [{ ...lines, to: index === 0 ? below(text, span.to, isBlank) : lines.to, insert: "" }];
    }
    // The first item of a block after a dash: the next one takes its place there.
    const end = lineEnd(text, span.to);
    const next = itemSpan(values[1]).from;
    return [
      isBlank(text.slice(end, next))
        ? { from: span.from, to: next, insert: "" }
        : { from: span.from - 1, to: end, insert: "" },
    ];
  }
}
