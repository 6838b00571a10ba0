// Decides whether two traces of a program do the same. It knows nothing of files or languages.
import type { Thing } from "./things.ts";

/** What one step of a trace touches. */
export interface Footprint {
  readonly reads: ReadonlySet<Thing>;
  readonly changes: ReadonlySet<Thing>;
}

/** Two steps that touch one thing, one of them by changing it. `later` used to run second, and now runs first. */
export interface Swap<Step> {
  readonly earlier: Step;
  readonly later: Step;
  readonly thing: Thing;
}

/** The steps that only one of two traces has, and those of both that have changed places with some other. */
export function differences<Step>(before: readonly Step[], after: readonly Step[]) {
  const positions = new Map(after.map((step, position) => [step, position]));
  const old = new Set(before);
  const common = before.filter((step) => positions.has(step));
  const order = common.map((step) => positions.get(step) as number);

  const hasSwapped = order.map(() => false);
  let highestSoFar = -1;
  for (const [index, position] of order.entries()) {
    hasSwapped[index] = position < highestSoFar;
    highestSoFar = Math.max(highestSoFar, position);
  }
  let lowestToCome = Number.POSITIVE_INFINITY;
  for (let index = order.length - 1; index >= 0; index--) {
    hasSwapped[index] ||= order[index] > lowestToCome;
    lowestToCome = Math.min(lowestToCome, order[index]);
  }
  return {
    lost: before.filter((step) => !positions.has(step)),
    gained: after.filter((step) => !old.has(step)),
    /** In their old order, each with its new position. */
    displaced: common.map((step, index) => ({ step, position: order[index] })).filter((_, index) => hasSwapped[index]),
  };
}

/** The first pair of displaced steps whose order matters and has changed. */
export function firstSwap<Step>(
  displaced: readonly { readonly step: Step; readonly position: number; readonly footprint: Footprint }[],
): Swap<Step> | undefined {
  type Entry = (typeof displaced)[number];
  /** For each thing, of the steps so far that read or change it, the one that now runs last. */
  const lastReaders = new Map<Thing, Entry>();
  const lastChangers = new Map<Thing, Entry>();
  for (const entry of displaced) {
    const { reads, changes } = entry.footprint;
    for (const thing of [...changes, ...reads]) {
      const rivals = [lastChangers.get(thing), changes.has(thing) ? lastReaders.get(thing) : undefined];
      const overtaken = rivals.find((rival) => rival && rival.position > entry.position);
      if (overtaken) return { earlier: overtaken.step, later: entry.step, thing };
    }
    const noteIn = (last: Map<Thing, Entry>, thing: Thing) => {
      if ((last.get(thing)?.position ?? -1) < entry.position) last.set(thing, entry);
    };
    for (const thing of reads) noteIn(lastReaders, thing);
    for (const thing of changes) noteIn(lastChangers, thing);
  }
  return undefined;
}

/** Whether the order of two steps matters. */
export const conflict = (a: Footprint, b: Footprint): boolean =>
  !a.changes.isDisjointFrom(b.changes) || !a.changes.isDisjointFrom(b.reads) || !b.changes.isDisjointFrom(a.reads);
