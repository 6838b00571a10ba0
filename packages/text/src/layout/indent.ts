// Reading a text's indentation, and changing it.
/** An indent as it was, and as it is now. */
export type IndentPair = readonly [from: string, to: string];

/** `levels` more of unit `to` than there were of unit `from`; what is left over (alignment) stays. */
interface Rule {
  readonly from: string;
  readonly to: string;
  readonly levels: number;
}

const UNITS = ["\t", "    ", "  ", "        ", "   "];

/** The spaces and tabs that a line starts with. */
export const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? "";

/** Whether a line has nothing but whitespace. */
export const isBlank = (line: string): boolean => !/\S/.test(line);

/** The most common step by which `lines` go deeper, if they are indented at all. */
export function indentUnit(lines: readonly string[]): string | undefined {
  const votes = new Map<string, number>();
  let previous: string | undefined;
  let shallowest: string | undefined;
  for (const line of lines) {
    if (isBlank(line)) continue;
    const indent = indentOf(line);
    if (indent && (!shallowest || indent.length < shallowest.length)) shallowest = indent;
    if (previous !== undefined) {
      const step = indent.length > previous.length ? indent.slice(previous.length) : previous.slice(indent.length);
      if (UNITS.includes(step)) votes.set(step, (votes.get(step) ?? 0) + 1);
    }
    previous = indent;
  }
  const [winner] = [...votes].sort(([x, xVotes], [y, yVotes]) => yVotes - xVotes || x.length - y.length);
  return winner?.[0] ?? UNITS.find((unit) => shallowest?.startsWith(unit));
}

function depth(indent: string, unit: string): number {
  let count = 0;
  while (indent.startsWith(unit, count * unit.length)) count++;
  return count;
}

function convert(indent: string, { from, to, levels }: Rule): string | undefined {
  const count = depth(indent, from);
  return count + levels < 0 ? undefined : to.repeat(count + levels) + indent.slice(count * from.length);
}

/**
 * Changes the indentation of `lines` the way that `pairs` changed. Undefined when no single rule explains the pairs
 * and fits the lines. One pair can be read as a shift or as a change of unit: `units` (the lines' own and their
 * destination's) settle which.
 */
export function reindent(
  lines: readonly string[],
  pairs: readonly IndentPair[],
  units: { readonly from?: string; readonly to?: string },
): string[] | undefined {
  if (pairs.every(([from, to]) => from === to)) return [...lines];
  const [sampleFrom, sampleTo] = pairs[0];
  const rule = (from: string, to: string): Rule => ({
    from,
    to,
    levels: depth(sampleTo, to) - depth(sampleFrom, from),
  });
  const target = units.to ?? (sampleTo.startsWith("\t") ? "\t" : "    ");
  const unitToUnit = rule(units.from ?? target, target);
  const changesCharacter = unitToUnit.from[0] !== unitToUnit.to[0];
  const plainShift = rule(target[0], target[0]);
  const others = [target, ...UNITS].flatMap((to) => UNITS.map((from) => rule(from, to)));
  // The likeliest readings come first.
  const rules = [plainShift, ...others.filter(({ levels }) => levels === 0), unitToUnit, ...others];
  if (unitToUnit.levels === 0 || changesCharacter) rules.unshift(unitToUnit);
  const fitting = rules.find((candidate) => pairs.every(([from, to]) => convert(from, candidate) === to));
  if (!fitting) return undefined;
  const result: string[] = [];
  for (const line of lines) {
    const indent = indentOf(line);
    const converted = isBlank(line) ? indent : convert(indent, fitting);
    if (converted === undefined) return undefined;
    result.push(converted + line.slice(indent.length));
  }
  return result;
}
