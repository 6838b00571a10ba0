// Finishes a rename where a server stopped short: at re-exports, and at uses that only its own checker notices.

import { displayPath } from "@multiedit/files";
import { Change, Doc, few, type Splice, wholeWords } from "@multiedit/text";
import type { Server, Texts } from "../lsp/server.ts";
import type { Checked, Fits, Proposal, RenameFailure } from "./proposal.ts";

const MAX_EXPORTS = 200;
const MAX_CHECKED = 10;
const COMMENT_LINE = /^\s*(?:\/\/|\/\*|[*#]\s)(?!.*\*\/.*\S)/;

type Errors = Awaited<ReturnType<Server["errors"]>>;

/** A rename that is under way. */
export interface Renaming {
  readonly server: Server;
  readonly proposal: Proposal;
  /** The texts before it. */
  readonly before: Texts;
  readonly name: string;
  readonly newName: string;
  readonly fits: Fits;
  readonly signal?: AbortSignal;
}

/**
 * TypeScript leaves `export { new as old }` or `export const { new: old }`. The name kept there is renamed in turn, and
 * the edits join `first`. Every question is about the same texts, since a changed one makes a server build anew.
 */
export async function renameExports(renaming: Renaming, first: Checked): Promise<Checked | RenameFailure> {
  const { server, proposal, name, newName, fits, signal } = renaming;
  const keptIn = (checked: Checked) =>
    [...checked].flatMap(([path, splices]) => {
      const text = proposal.texts.get(path) as string;
      const isKept = ({ from, insert }: Splice) =>
        insert === `${newName} as ${name}` ||
        (insert === `${newName}: ${name}` &&
          /\bexport\s+(?:const|let|var)\s*\{[^{}]*$/.test(text.slice(Math.max(0, from - 2000), from)));
      return splices.filter(isKept).map(({ from }) => ({ path, offset: from }));
    });
  const all = new Map(first);
  const waiting = keptIn(first);
  const asked = new Set<string>();
  for (const { path, offset } of waiting) {
    const place = `${offset} ${path}`;
    if (asked.has(place) || asked.size > MAX_EXPORTS) continue;
    asked.add(place);
    const reply = await server.rename({ texts: proposal.texts, path, offset }, newName, signal);
    const checked = "edits" in reply ? await proposal.check(reply.edits, fits) : new Map();
    if ("reason" in checked) return checked;
    for (const [path, splices] of checked) {
      const both = joined([...(all.get(path) ?? []), ...splices], renaming);
      if (!both) return { reason: "server-wrong", path };
      all.set(path, both);
    }
    waiting.push(...keptIn(checked));
  }
  return all;
}

/** The splices of two renames as one list, unless they clash. `new as old` and `old as new` together are `new`. */
function joined(splices: readonly Splice[], { name, newName }: Renaming): Splice[] | undefined {
  const forms = [newName, ...[" as ", ": "].flatMap((link) => [newName + link + name, name + link + newName])];
  const all: Splice[] = [];
  for (const splice of splices.toSorted((a, b) => a.from - b.from)) {
    const last = all.at(-1);
    if (!last || last.to <= splice.from) all.push(splice);
    else if (last.from !== splice.from || last.to !== splice.to) return undefined;
    else if (last.insert === splice.insert) continue;
    else if (forms.includes(last.insert) && forms.includes(splice.insert))
      all[all.length - 1] = { ...last, insert: newName };
    else return undefined;
  }
  return all;
}

function isInCode(name: string, text: string): boolean {
  const doc = new Doc(text);
  return wholeWords(text, name).some((at) => !COMMENT_LINE.test(doc.line(doc.lineAt(at))));
}

/** Words for the files whose code still has the old name. */
export function passedOver({ proposal: { texts, project }, name }: Renaming): string | undefined {
  const paths = [...texts].filter(([, text]) => isInCode(name, text)).map(([path]) => displayPath(project.cwd, path));
  return paths.length > 0 ? `the server may have passed over ${name} in ${few(paths, 8)}` : undefined;
}

/**
 * Where the old name is left on a line that now has an error, such as a key given as a string, the new one is tried
 * there, and stays if the error goes only with it. Gives words for a new error that remains, if there is one.
 */
export async function mendLeftovers(renaming: Renaming): Promise<string | undefined> {
  const { server, proposal, before, name, newName, signal } = renaming;
  const errorsIn = (texts: typeof before, path: string) => server.errors(texts, path, signal);
  const holders = [...proposal.texts].filter(([, text]) => isInCode(name, text)).slice(0, MAX_CHECKED);
  // All questions about one state of the texts come together, since each switch makes a server build anew.
  const errorsNow = new Map<string, Errors>();
  const errorsBefore = new Map<string, Errors>();
  for (const [path] of holders) errorsNow.set(path, await errorsIn(proposal.texts, path));
  for (const [path, now] of errorsNow) if (now.length > 0) errorsBefore.set(path, await errorsIn(before, path));

  let remaining: string | undefined;
  for (const [path, text] of holders) {
    const now = errorsNow.get(path) ?? (await errorsIn(proposal.texts, path));
    if (now.length === 0) continue;
    const old = new Set((errorsBefore.get(path) ?? (await errorsIn(before, path))).map(({ line }) => line));
    const fresh = now.filter(({ line }) => !old.has(line));
    const doc = new Doc(text);
    const places = wholeWords(text, name).filter((at) => fresh.some(({ line }) => line === doc.lineAt(at)));
    const spliced = (offsets: readonly number[], insert: string) =>
      offsets.map((from) => ({ from, to: from + name.length, insert }));
    const mends = async (splices: readonly Splice[]) => {
      const texts = new Map(proposal.texts).set(path, new Change(text.length, splices).apply(text));
      return (await errorsIn(texts, path)).every(({ line }) => old.has(line));
    };
    // As a name or a string; or as the key of a pattern, whose variable keeps its name.
    const tries = [
      spliced(places, newName),
      ...places.slice(0, MAX_CHECKED).map((at) => spliced([at], `${newName}: ${name}`)),
    ];
    let needed: Splice[] | undefined;
    if (places.length > 0) {
      for (const splices of tries) if (!needed && (await mends(splices))) needed = splices;
    }
    // A place that may as well keep the old name does not mean the declaration.
    for (const splice of needed ?? []) {
      const others = (needed as Splice[]).filter((other) => other !== splice);
      if (others.length > 0 && (await mends(others))) needed = others;
    }
    if (needed) {
      proposal.take(new Map([[path, needed]]));
      errorsNow.clear();
    } else if (fresh.length > 0)
      remaining ??= `${displayPath(proposal.project.cwd, path)} line ${fresh[0].line + 1} now has an error: ${fresh[0].message}`;
  }
  return remaining;
}
