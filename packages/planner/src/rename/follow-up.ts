// Finishes a rename where a server stopped short: at re-exports, and at uses that only its own checker notices.
import { Change, Doc, type Splice, wholeWords } from "@multiedit/text";
import { isFailure, type StepFailure } from "../failures.ts";
import type { NameServer } from "./port.ts";
import type { Fits, ServerProposal } from "./proposal.ts";

const MAX_EXPORTS = 200;
const MAX_CHECKED = 10;

/** A rename that is under way. */
export interface Renaming {
  readonly server: NameServer;
  readonly proposal: ServerProposal;
  readonly name: string;
  readonly newName: string;
  readonly fits: Fits;
  readonly signal?: AbortSignal;
}

/** TypeScript leaves `export { new as old }` or `export const { new: old }`. The name kept there is renamed in turn. */
export async function renameExports(
  renaming: Renaming,
  first: ReadonlyMap<string, readonly Splice[]>,
): Promise<StepFailure | undefined> {
  const { server, proposal, name, newName, fits, signal } = renaming;
  const keptIn = (taken: typeof first) =>
    [...taken].flatMap(([path, own]) =>
      [" as ", ": "]
        .filter((link) => own.some(({ insert }) => insert === newName + link + name))
        .map((link) => ({ path, link })),
    );
  const waiting = keptIn(first);
  for (const [n, { path, link }] of waiting.entries()) {
    const text = proposal.texts.get(path) as string;
    const isExported = (at: number) =>
      link === " as " || /\bexport\s+(?:const|let|var)\s*\{[^{}]*$/.test(text.slice(Math.max(0, at - 2000), at));
    const start = wholeWords(text, newName + link + name).find(isExported);
    if (start === undefined || n > MAX_EXPORTS) continue;
    const reply = await server.rename(
      { texts: proposal.texts, path, offset: start + newName.length + link.length },
      newName,
      signal,
    );
    const taken = "edits" in reply ? await proposal.take(reply.edits, fits) : new Map();
    if (isFailure(taken)) return taken;
    const doubled = wholeWords(proposal.texts.get(path) as string, newName + link + newName);
    proposal.splice(
      path,
      doubled.map((from) => ({ from, to: from + newName.length + link.length, insert: "" })),
    );
    if (taken.has(path)) waiting.push({ path, link }, ...keptIn(taken));
  }
  return undefined;
}

/**
 * Where the old name is left on a line that now has an error, such as a key given as a string, the new one is tried
 * there, and stays if the error goes. Gives a line whose new error remains, if there is one.
 */
export async function mendLeftovers(renaming: Renaming, before: ReadonlyMap<string, string>) {
  const { server, proposal, name, newName, signal } = renaming;
  const errorsIn = (texts: typeof before, path: string) => server.errors(texts, path, signal);
  const holders = [...proposal.texts].filter(([, text]) => wholeWords(text, name).length > 0).slice(0, MAX_CHECKED);
  let remaining: { path: string; line: number; message: string } | undefined;
  for (const [path, text] of holders) {
    const now = await errorsIn(proposal.texts, path);
    const old = new Set(now.length > 0 ? (await errorsIn(before, path)).map(({ line }) => line) : []);
    const fresh = now.filter(({ line }) => !old.has(line));
    const doc = new Doc(text);
    const places = wholeWords(text, name).filter((at) => fresh.some(({ line }) => line === doc.lineAt(at)));
    const spliced = (offsets: readonly number[], insert: string) =>
      offsets.map((from) => ({ from, to: from + name.length, insert }));
    // As a name or a string; or as the key of a pattern, whose variable keeps its name.
    const tries =
      places.length > 0 ? [spliced(places, newName), spliced(places.slice(0, 1), `${newName}: ${name}`)] : [];
    let isMended = fresh.length === 0;
    for (const splices of tries) {
      const texts = new Map(proposal.texts).set(path, new Change(text.length, splices).apply(text));
      isMended = (await errorsIn(texts, path)).every(({ line }) => old.has(line));
      if (!isMended) continue;
      proposal.splice(path, splices);
      break;
    }
    if (!isMended) remaining ??= { path, ...fresh[0] };
  }
  return remaining;
}
