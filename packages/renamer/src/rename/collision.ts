// Whether a new name would collide with another, or change what a name means. The server is asked about the result.
import { displayPath } from "@multiedit/files";
import { Doc, wholeWords } from "@multiedit/text";
import type { Texts } from "../lsp/server.ts";
import type { Renaming } from "./follow-up.ts";
import type { RenameFailure } from "./proposal.ts";

const MAX_DIAGNOSED = 20;

/** The failure of a rename after which a barrel that exported both names has only one. No server says so. */
export async function barrelCollisionOf({
  server,
  proposal,
  before,
  name,
  newName,
  signal,
}: Renaming): Promise<RenameFailure | undefined> {
  const edited = proposal.change.files.map(({ path }) => path);
  const modules = await server.withBarrels(before, edited);
  const withBoth = (texts: Texts) => server.barrelsExporting(texts, modules, [name, newName], signal);
  const had = await withBoth(before);
  const has = had.length > 0 ? await withBoth(proposal.texts) : [];
  const barrel = had.find((path) => !has.includes(path));
  if (barrel === undefined) return undefined;
  return {
    reason: "name-taken",
    detail: `${displayPath(proposal.project.cwd, barrel)} would export two things as ${newName}`,
  };
}

/** The failure of a rename from a place, after which other lines refer to the name than before, or that makes an error. */
export async function collisionOf(renaming: Renaming, from: string, at: number): Promise<RenameFailure | undefined> {
  const { server, proposal, newName, signal } = renaming;
  const before = { texts: renaming.before, path: from, offset: at };
  const after = { ...before, ...proposal.change.map(from, at, "left"), texts: proposal.texts };
  // A name that nothing has yet can collide with nothing.
  const holders = [...before.texts].filter(([, text]) => wholeWords(text, newName).length > 0).map(([path]) => path);
  if (holders.length === 0) return undefined;
  const taken = (path: string, line: number, what: string): RenameFailure => ({
    reason: "name-taken",
    detail: `${displayPath(proposal.project.cwd, path)} line ${line + 1}: ${what}`,
  });

  // The new name may stand later than the old one did, as in `{ old: new }`.
  const text = after.texts.get(after.path) as string;
  const offset = wholeWords(text, newName).find((at) => at >= after.offset) ?? after.offset;
  const counts = new Map<string, { path: string; line: number; change: number }>();
  for (const [n, place] of [before, { ...after, offset }].entries())
    for (const { path, line } of await server.references(place, signal)) {
      const key = `${line} ${path}`;
      counts.set(key, { path, line, change: (counts.get(key)?.change ?? 0) + (n === 0 ? -1 : 1) });
    }
  const other = [...counts.values()].find(({ path, line, change }) => {
    const now = new Doc(after.texts.get(path) ?? "").line(line);
    return change !== 0 && (change < 0 || holders.includes(path)) && wholeWords(now, newName).length > 0;
  });
  if (other) return taken(other.path, other.line, `${newName} would mean something else there than it does now`);

  const edited = holders.filter((path) => before.texts.get(path) !== after.texts.get(path));
  const diagnosed = [...new Set([before.path, ...edited])].slice(0, MAX_DIAGNOSED);
  const errorsIn = async ({ texts }: { texts: Texts }) => {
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
