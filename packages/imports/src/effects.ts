// What a module evaluates and changes while it loads.
import type { Bindings, Use } from "@multiedit/syntax";
import { firstIndex, type Span } from "@multiedit/text";
import { importsOf } from "./names.ts";

/** What `reachOf` gives for the process's environment. */
export const ENVIRONMENT = "the environment";
/** Characters before a name that tell whether it starts a statement. */
const LEAD = 200;
const STATEMENT_START = /(?<![(,[=]\s*)\n[ \t]*;?(?:del |delete |await )?$/;
/** A statement that calls a function, up to its first argument. */
const CALL_START = /(?<![(,[=]\s*)\n[ \t]*(?!print\b)(?:Object\.)?\w+\($/;
/** The same up to any argument, of a method too. */
const CALL_SO_FAR = /(?<![(,[=]\s*)\n[ \t]*(?!print\b|console\.)[\w.]+\((?:[^()\n]*, *)?$/;

/** A use that may change what its name stands for, and where the top-level statement is that runs it. */
export interface Effect {
  readonly use: Use;
  readonly at: number;
  readonly by: "member" | "first argument" | "argument" | "decorator" | "call";
}

/** A search for those of some items that start within a span. */
function startingIn<T>(items: readonly T[], startOf: (item: T) => number): (span: Span) => T[] {
  const sorted = items.toSorted((a, b) => startOf(a) - startOf(b));
  const indexOf = (offset: number) => firstIndex(sorted.length, (n) => startOf(sorted[n]) >= offset);
  return ({ from, to }) => sorted.slice(indexOf(from), indexOf(to));
}

const byName = ({ declared }: Bindings) => Map.groupBy(declared, ({ name }) => name);

/** The uses that are evaluated while a module loads, with those in the functions that it calls meanwhile. */
export function eagerUses(bindings: Bindings): Map<Use, number> {
  const eager = new Map(
    bindings.uses.filter(({ isEager, isType }) => isEager && !isType).map((use) => [use, use.from]),
  );
  const [uncalled, usesIn] = [byName(bindings), startingIn(bindings.uses, ({ from }) => from)];
  for (const [{ name, isCall, members }, at] of eager) {
    if (!isCall || members.length > 0) continue;
    for (const use of uncalled.get(name)?.flatMap(usesIn) ?? []) if (!use.isType && !eager.has(use)) eager.set(use, at);
    uncalled.delete(name);
  }
  return eager;
}

/** What a module does on being imported, such as `names.append(…)`, `register(app)` or `@app.route(…)`. */
export function effectsIn(text: string, bindings: Bindings): Effect[] {
  const end = /^if __name__ ==/m.exec(text)?.index ?? text.length;
  const usesIn = startingIn(bindings.uses, ({ from }) => from);
  const inDeclarations = new Set(bindings.declared.filter(({ isAlone }) => isAlone).flatMap(usesIn));
  return [...eagerUses(bindings)].flatMap(([use, at]): Effect | [] => {
    if (use.isGuessed || use.isListing || at > end) return [];
    const lead = `${use.from < LEAD ? "\n" : ""}${text.slice(Math.max(0, use.from - LEAD), use.from)}`;
    if (lead.endsWith("\n@")) return use.members.length > 0 ? { use, at, by: "decorator" } : [];
    if (at === use.from && inDeclarations.has(use)) return [];
    const isWhole = use.members.length === 0 && text[use.to] !== "[";
    const isArgument = isWhole && !use.isCall && CALL_SO_FAR.test(lead);
    if (!isArgument && !STATEMENT_START.test(lead)) return [];
    if (isArgument) return { use, at, by: CALL_START.test(lead) ? "first argument" : "argument" };
    return { use, at, by: isWhole && !use.isWrite ? "call" : "member" };
  });
}

/** The uses that some text evaluates on loading, with those that went into the declarations that it reads. */
export function readsOf(bindings: Bindings, span: Span): Use[] {
  const [unread, eagerIn] = [byName(bindings), startingIn([...eagerUses(bindings)], ([, at]) => at)];
  const reads = new Set(eagerIn(span).map(([use]) => use));
  for (const { name } of reads) {
    for (const [use] of unread.get(name)?.flatMap(eagerIn) ?? []) reads.add(use);
    unread.delete(name);
  }
  return [...reads];
}

/** What a use reaches outside its file. All ways to read and to set the process's environment count as one. */
export function reachOf(bindings: Bindings, { name, members }: Use): string {
  const reach = `${importsOf(bindings, name)[0]?.module} ${name}.${members[0]?.name}`;
  return /dotenv|\b(environ|getenv|putenv)\b|process\.env$/.test(reach) ? ENVIRONMENT : reach;
}
