// Whether a new name would collide with another, or change what a name means. The server is asked about the result.
import { displayPath } from "@multiedit/files";
import { Doc, wholeWords } from "@multiedit/text";
import type { StepFailure } from "../failures.ts";
import type { At, NameServer } from "./port.ts";

const MAX_DIAGNOSED = 20;

interface Rename {
  readonly before: At;
  readonly after: At;
  readonly newName: string;
  readonly cwd: string;
  readonly signal?: AbortSignal;
}

/** The failure of a rename after which other lines refer to the name than before, or that makes an error. */
export async function collisionOf(
  server: NameServer,
  { before, after, newName, cwd, signal }: Rename,
): Promise<StepFailure | undefined> {
  // A name that nothing has yet can collide with nothing.
  const holders = [...before.texts].filter(([, text]) => wholeWords(text, newName).length > 0).map(([path]) => path);
  if (holders.length === 0) return undefined;
  const taken = (path: string, line: number, what: string): StepFailure => ({
    reason: "name-taken",
    detail: `${displayPath(cwd, path)} line ${line + 1}: ${what}`,
  });

  // The new name may stand later than the old one did, as in `{ old: new }`.
  const text = after.texts.get(after.path) as string;
  const offset = wholeWords(text, newName).find((at) => at >= after.offset) ?? after.offset;
  const counts = new Map<string, { path: string; line: number; change: number }>();
  for (const [change, at] of [
    [-1, before],
    [1, { ...after, offset }],
  ] as const)
    for (const { path, line } of await server.references(at, signal)) {
      const key = `${line} ${path}`;
      counts.set(key, { path, line, change: (counts.get(key)?.change ?? 0) + change });
    }
  const other = [...counts.values()].find(({ path, line, change }) => {
    const now = new Doc(after.texts.get(path) ?? "").line(line);
    return change !== 0 && (change < 0 || holders.includes(path)) && wholeWords(now, newName).length > 0;
  });
  if (other) return taken(other.path, other.line, `${newName} would mean something else there than it does now`);

  const edited = holders.filter((path) => before.texts.get(path) !== after.texts.get(path));
  const diagnosed = [...new Set([before.path, ...edited])].slice(0, MAX_DIAGNOSED);
  const errorsIn = async ({ texts }: At) => {
    const errors = [];
    for (const path of diagnosed) errors.push(await server.errors(texts, path, signal));
    return errors;
  };
  const now = await errorsIn(after);
  const earlier = now.some(({ length }) => length > 0) ? await errorsIn(before) : [];
  for (const [n, errors] of now.entries()) {
    const fresh = errors.find(({ line }) => !earlier[n].some((old) => old.line === line));
    if (fresh) return taken(diagnosed[n], fresh.line, fresh.message);
  }
  return undefined;
}
