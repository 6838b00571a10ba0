// Proves, by the trees before and after, that symbols left or arrived and all else kept its meaning.
import {
  type Arrival,
  Change,
  Doc,
  firstIndex,
  fullName,
  type SideEffect,
  type Span,
  type Splice,
} from "@multiedit/text";
import { keyOf, type Measured, measure, type Part } from "./outline.ts";
import { type Declared, listOf } from "./parsed.ts";

/** What means something only at the start of its file or module: a shebang, an encoding, Rust's inner attributes. */
const OPENING = /\s*(?:#!|\/[/*]!|#.*coding[:=])/y;

/** The one of some ordered spans that holds an offset. */
export const spanAt = (spans: readonly Span[], offset: number): Span | undefined => {
  const span = spans[firstIndex(spans.length, (n) => spans[n].to > offset)];
  return span?.from <= offset ? span : undefined;
};

/** The text before or after the splices, with the spans of it that the other lacks. */
class Side {
  readonly measured: Measured;
  readonly doc: Doc;
  readonly changed: readonly Span[];

  constructor(measured: Measured, changed: readonly Span[]) {
    this.measured = measured;
    this.doc = new Doc(measured.text);
    this.changed = changed;
  }

  /** The changed span that holds a declaration's name, if one does. */
  changeAt({ nameAt }: Declared): Span | undefined {
    return spanAt(this.changed, nameAt);
  }

  /** From `offset` on, in the direction `step`, the first character of code that both texts have. */
  kept(offset: number, step: 1 | -1, { orComment = false } = {}): number | undefined {
    const { text, comments } = this.measured;
    for (let at = offset; at >= 0 && at < text.length; at += step) {
      const skipped = spanAt(this.changed, at) ?? (orComment ? undefined : spanAt(comments, at));
      if (skipped) at = step > 0 ? skipped.to - 1 : skipped.from;
      // A semicolon may belong to the statement on either side of it.
      else if (!/[\s;]/.test(text[at])) return at;
    }
    return undefined;
  }

  /** The kinds of the nodes that hold the character at an offset, as one text. */
  kindsAt(offset: number): string {
    const nodes = this.measured.nodesAt(offset);
    return nodes.map(({ kind }) => kind).join(" ");
  }

  /** The first and the last character of a part that both texts have. */
  edgesOf({ symbol: { from, to } }: Part): (number | undefined)[] {
    return [this.kept(this.doc.startOf(from), 1, { orComment: true }), this.kept(this.doc.startOf(to) - 1, -1)];
  }
}

/** What `splices` would do to `text` besides taking symbols out and putting `arrivals` in. */
export async function sideEffects(
  path: string,
  text: string,
  splices: readonly Splice[],
  arrivals: readonly Arrival[],
): Promise<SideEffect[]> {
  const change = new Change(text.length, splices);
  const inserted = change.splices.map(({ insert }, n) => ({
    from: change.starts[n],
    to: change.starts[n] + insert.length,
  }));
  const before = new Side(await measure(path, text), change.splices);
  const after = new Side(await measure(path, change.apply(text)), inserted);
  // A tree with a new error proves nothing. The syntax gate speaks of that.
  if (after.measured.parser !== before.measured.parser || after.measured.errors.length > before.measured.errors.length)
    return [];
  const arrived = after.measured.declared.filter((declared) => after.changeAt(declared));
  const names = new Set(arrived.map((declared) => declared.names.at(-1)));
  return [
    ...lostAccessors(before, after, change),
    ...hidden(before, after, change, arrived),
    ...changedSymbols(before, after, change),
    ...changedNeighbours(before, after, change),
    ...arrivals
      .filter(({ name }) => !names.has(name))
      .map(({ name, at }) => ({ why: "undeclared" as const, name, at })),
  ];
}

/** Every other declaration must be there as before: in the same holder, with the same comment, end and value. */
function* changedSymbols(before: Side, after: Side, change: Change): Generator<SideEffect> {
  const byPlace = new Map(after.measured.parts.map((part) => [part.declared.nameAt, part]));
  const mapped = (offset?: number) => (offset === undefined ? undefined : change.map(offset, "right"));
  for (const part of before.measured.parts) {
    const { declared, symbol } = part;
    if (before.changeAt(declared) || symbol.flaw === "broken") continue;
    const partAfter = byPlace.get(mapped(declared.nameAt) as number);
    const name = fullName(declared);
    const isSame =
      partAfter &&
      fullName(partAfter.declared) === name &&
      before.edgesOf(part).map(mapped).join() === after.edgesOf(partAfter).join();
    if (!isSame) yield { why: "neighbour", name, at: declared.nameAt };
    else if (partAfter.declared.value !== declared.value) yield { why: "value", name, at: declared.nameAt };
  }
}

/** The code on either side of each splice must lie in nodes of the same kinds as before. */
function* changedNeighbours(before: Side, after: Side, change: Change): Generator<SideEffect> {
  const { text, declared } = before.measured;
  const effectAt = (at: number): SideEffect => ({
    why: "neighbour",
    name: before.doc.line(before.doc.lineAt(at)).trim(),
    at,
  });
  for (const { from, to, insert } of change.splices) {
    // Decorators that stay are part of what is replaced.
    const first = declared[firstIndex(declared.length, (n) => declared[n].nameAt >= from)];
    const start = first?.nameAt < to ? Math.min(from, first.code.from) : from;
    for (const at of [before.kept(start - 1, -1), before.kept(to, 1)])
      if (at !== undefined && before.kindsAt(at) !== after.kindsAt(change.map(at, "right") as number))
        yield effectAt(at);
    OPENING.lastIndex = to;
    if (insert !== "" && before.kept(from - 1, -1) === undefined && OPENING.test(text))
      yield effectAt(OPENING.lastIndex - 1);
  }
}

/** What arrives must not take a name that its block has, unless the text had as many of that name before. */
function* hidden(before: Side, after: Side, change: Change, arrived: readonly Declared[]): Generator<SideEffect> {
  const { text, rules, declared: all } = after.measured;
  const namespaces = rules.namespaces.map(listOf);
  const mayRepeat = ({ code, head, names, kind, isSignature }: Declared) =>
    isSignature ||
    names.at(-1) === "_" ||
    (kind === "function" && names.at(-1) === rules.repeatableName) ||
    rules.repeatable?.test(text.slice(code.from, head));
  const clash = (a: Declared, b: Declared) =>
    namespaces.some((kinds) => kinds.includes(a.kind) && kinds.includes(b.kind)) &&
    a.parameters === b.parameters &&
    (!a.isStatic === !b.isStatic || !rules.staticsApart) &&
    !(a.accessor && b.accessor && a.accessor !== b.accessor) &&
    ![a, b].some(mayRepeat);
  const byName = Map.groupBy(all, fullName);
  const byNameBefore = Map.groupBy(before.measured.declared, fullName);
  const inBlock = Map.groupBy(all, keyOf);
  for (const arrival of arrived) {
    const name = fullName(arrival);
    const isRival = (other: Declared) => after.changeAt(other) !== after.changeAt(arrival) && clash(arrival, other);
    if (!inBlock.get(keyOf(arrival))?.some(isRival)) continue;
    const namesakesBefore = byNameBefore.get(name) ?? [];
    const hadRival = [...Map.groupBy(namesakesBefore, keyOf).values()].some(({ length }) => length > 1);
    if (hadRival && byName.get(name)?.length === namesakesBefore.length) continue;
    yield { why: "hides", name, at: change.origin({ from: arrival.nameAt, to: arrival.nameAt + 1 }).from };
  }
}

/** What replaces a getter and its setter must have both. */
function* lostAccessors(before: Side, after: Side, change: Change): Generator<SideEffect> {
  for (const group of before.measured.groups) {
    const [{ declared }] = group;
    const splice = group.length > 1 && declared.accessor && (before.changeAt(declared) as Splice | undefined);
    if (!splice || splice.insert === "" || before.changeAt(group[group.length - 1].declared) !== splice) continue;
    if (before.measured.declared.find((other) => before.changeAt(other) === splice) !== declared) continue;
    const inserted = after.changed[change.splices.indexOf(splice)];
    const brought = after.measured.declared.filter((other) => after.changeAt(other) === inserted);
    if (group.some((part) => !brought.some(({ accessor }) => accessor === part.declared.accessor)))
      yield { why: "accessor", name: fullName(declared), at: declared.nameAt };
  }
}
