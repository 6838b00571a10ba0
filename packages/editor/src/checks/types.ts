// `W_TYPE`: the type errors that a change has brought, in its files and in those that use what it changed.
import { setTimeout as delay } from "node:timers/promises";
import { displayPath } from "@multiedit/files";
import type { TypeChecker, TypeFault } from "@multiedit/renamer";
import { clip, Doc, printable } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Call } from "../call.ts";
import { ofCall } from "../report/warnings.ts";
import type { FileEdit } from "../types.ts";
import type { Check, Finding } from "./check.ts";
import { usersOf } from "./users.ts";

const PATIENCE_MS = 2000;
/** Of that time, the answer that is under way may still need this much. */
const RESERVE_MS = 200;
const MAX_SHOWN = 5;
/** Characters of an error's line. */
const MAX_CODE = 120;

/** An error in a file as the change leaves it. */
type Placed = TypeFault & { readonly path: string; readonly doc: Doc };

/** The new errors of one family of languages, and whether there can be no others. */
interface Verdict {
  readonly errors: readonly Placed[];
  readonly isWhole: boolean;
}

const UNKNOWN: Verdict = { errors: [], isWhole: false };

/** Those of `now` that are none of `old`: not at one's place, nor with one's words, nor of one's kind on its line. */
function newAmong(now: readonly Placed[], old: readonly Placed[], files: ReadonlyMap<string, FileEdit>): Placed[] {
  const unpaired = new Set(old);
  const lacking = (errors: readonly Placed[], keyOfOld: (own: Placed) => string, keyOf = keyOfOld) => {
    const byKey = Map.groupBy(unpaired, keyOfOld);
    return errors.filter((error) => !unpaired.delete(byKey.get(keyOf(error))?.pop() as Placed));
  };
  const elsewhere = lacking(
    now,
    ({ path, from, code }) => `${path} ${files.has(path) ? files.get(path)?.change.map(from, "right") : from} ${code}`,
    ({ path, from, code }) => `${path} ${from} ${code}`,
  );
  const reworded = lacking(elsewhere, ({ path, message }) => `${files.has(path) ? "" : path} ${message}`);
  const lineNow = ({ path, doc, from }: Placed) => {
    const { change, after } = files.get(path) ?? {};
    const start = change?.map(doc.startOf(doc.lineAt(from)), "left");
    return start === undefined ? undefined : after?.lineAt(start);
  };
  return lacking(
    reworded,
    (error) => `${error.path} ${lineNow(error)} ${error.code}`,
    ({ path, doc, from, code }) => `${path} ${doc.lineAt(from)} ${code}`,
  );
}

/** Undefined if no changed file is in a project. `left` gives the time that remains. */
async function verdictOf(
  call: Call,
  all: readonly FileEdit[],
  checker: TypeChecker,
  left: () => number,
): Promise<Verdict | undefined> {
  const own = new Map(all.filter(({ path }) => checker.handles(path)).map((file) => [file.path, file]));
  const users = new Map<string, string>();
  // Vue and Svelte files use scripts, but the checker of those cannot read them.
  const isUnread = (path: string) => languageOf(path).name === "component" && checker.handles("a.ts");
  /** The time that files with errors have taken, which they will take again in their old state. */
  let faultyMs = 0;
  const errorsOf = async (side: "before" | "after", paths: readonly string[]) => {
    const changed = new Map(Array.from(own, ([path, file]) => [path, file[side]?.text]));
    const asked = paths.filter((path) => !isUnread(path) && (changed.get(path) ?? users.get(path)) !== undefined);
    let then = left();
    const hasTime = (wasFaulty: boolean) => {
      faultyMs += wasFaulty ? then - left() : 0;
      then = left();
      return left() > RESERVE_MS + (side === "after" && faultyMs > 0 ? faultyMs + RESERVE_MS : 0);
    };
    const found = await checker.typeErrors({ changed, others: users, asked, hasTime });
    const errors = [...found].flatMap(([path, some]) => {
      const doc = own.get(path)?.[side] ?? new Doc(users.get(path) as string);
      return (some ?? [])
        .filter(({ message }) => !/^Cannot find module.*\.(vue|svelte)'/.test(message))
        .map((error) => ({ ...error, path, doc }));
    });
    return { found, errors, missed: asked.filter((path) => !found.has(path)) };
  };
  // Each round of users is looked for while the one before it is checked.
  const rounds = usersOf(call, all, (path) => checker.handles(path) || isUnread(path));
  const nextRound = () => rounds.next().catch(() => undefined);
  let coming = nextRound();
  const now = await errorsOf("after", [...own.keys()]);
  const outside = [...own.keys()].filter((path) => now.found.get(path) === null);
  if (outside.length === own.size) return undefined;
  let isWhole = false;
  while (now.missed.length === 0) {
    const spare = left() - 2 * RESERVE_MS - faultyMs;
    const round = await Promise.race([coming, delay(Math.max(0, spare), undefined, { ref: false })]);
    isWhole = round?.done === true;
    if (!round || round.done) break;
    coming = nextRound();
    for (const [path, text] of round.value) users.set(path, text);
    const { errors, missed } =
      round.value.size > 0 ? await errorsOf("after", [...round.value.keys()]) : { errors: [], missed: [] };
    Object.assign(now, { errors: [...now.errors, ...errors], missed });
  }
  const hasUnread = [...users.keys(), ...all.map(({ path }) => path)].some(isUnread);
  const isComplete = isWhole && checker.findsAllErrors && outside.length === 0 && !hasUnread;
  if (now.errors.length === 0) return { errors: [], isWhole: isComplete };
  // An old error may have come along from any changed file.
  const faulty = new Set(now.errors.flatMap(({ path }) => (own.has(path) ? [...own.keys()] : path)));
  const old = await errorsOf("before", [...faulty]);
  const isJudged = ({ path }: Placed) =>
    !old.missed.some((other) => other === path || (own.has(path) && own.has(other)));
  return { errors: newAmong(now.errors.filter(isJudged), old.errors, own), isWhole: isComplete && !old.missed[0] };
}

/** The warnings, or `types: ok` if every file that could have a new error was checked. The lines that are named become views. */
export const checkTypes: Check = async (call, { files: all }, earlier) => {
  const { checkerFor } = call;
  const files = all.filter(({ before, after }) => !before?.kind && !after?.kind);
  const started = performance.now();
  const left = () => started + PATIENCE_MS - performance.now();
  const ofFamily = async (own: readonly FileEdit[]) => {
    const checker = await checkerFor?.(own.map(({ path }) => path));
    return checker && (left() > RESERVE_MS ? verdictOf(call, files, checker, left) : UNKNOWN);
  };
  const waiting = new AbortController();
  const late = delay(PATIENCE_MS, UNKNOWN, { signal: waiting.signal }).catch(() => UNKNOWN);
  const families = Map.groupBy(files, ({ path }) => languageOf(path).family).values();
  const given = await Promise.all(
    Array.from(families, (own) => Promise.race([ofFamily(own).catch(() => UNKNOWN), late])),
  );
  waiting.abort();
  const verdicts = given.filter((verdict) => verdict !== undefined);
  const errors = verdicts.flatMap((verdict) => verdict.errors);
  if (errors.length === 0)
    return verdicts[0] && verdicts.every(({ isWhole }) => isWhole) ? [{ summary: "types: ok" }] : [];

  const told = new Set(
    (await earlier)?.flatMap(({ warning, names = [] }) => names.map((name) => `${warning?.path} ${name}`)),
  );
  const fresh = errors
    .map((error) => ({ ...error, name: displayPath(call.cwd, error.path) }))
    .filter(({ name, doc, from, to }) => !told.has(`${name} ${doc.text.slice(from, to)}`));
  const first = fresh.slice(0, MAX_SHOWN);
  const guarded = await call.unreadableAmong(
    first.map(({ path }) => path).filter((path) => !files.some((own) => own.path === path)),
  );
  const findings = first
    .filter(({ path }) => !guarded.some((block) => block.path === path))
    .map(({ name, path, doc, from, message }): Finding => {
      const line = doc.lineAt(from);
      const code = doc.line(line).trim();
      const words = `${clip(name, 200)}:${line + 1} \`${clip(code, MAX_CODE)}\`: ${clip(message.split("\n")[0], 160)}`;
      return {
        warning: { code: "W_TYPE", step: 0, path: name, message: printable(words) },
        place: { path, doc, line, isShown: code.length <= MAX_CODE },
      };
    });
  const more = fresh.length - findings.length;
  return more > 0 ? [...findings, { warning: ofCall("W_TYPE", `${more} more`) }] : findings;
};
