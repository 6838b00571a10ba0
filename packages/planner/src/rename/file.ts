// The importers of a file or a folder that `action: "rename"` moves.
import { basename, dirname, extname, resolve } from "node:path";
import { isInside } from "@multiedit/files";
import { Doc } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { isFailure, type StepFailure } from "../failures.ts";
import { entriesOf } from "../folder-entries.ts";
import type { Named, OpenFiles } from "../open-files.ts";
import type { Rules, Selection } from "../selection.ts";
import type { ServerEdit, Texts } from "./port.ts";
import { type Fits, ServerProposal } from "./proposal.ts";

/** The edits to importers, and why there are none for some language, if so. */
export interface Importers {
  readonly selections: Selection[];
  readonly notUpdated?: string;
}

/** An edit must swap one module's name for another, and in a script stay inside its quotes. */
const fitting =
  (isScript: boolean): Fits =>
  ({ old, insert, before, after }) =>
    !(old + insert).includes("\n") &&
    (!isScript || (before === after && /["'`]/.test(before) && !(old + insert).includes(before)));

/** Whether a word could be a part of a script's quoted module name. Each file shown may load a whole project. */
const isInSpecifier = (text: string, from: number, to: number) =>
  /["'`/@#~]/.test(text[from - 1] ?? "") && /["'`/.?]/.test(text[to] ?? "");

/**
 * The edits that have to do with `moved`. TypeScript also offers to point imports that it cannot resolve at a file
 * of a like name, in installed packages too.
 */
async function relevant(
  open: OpenFiles,
  edits: ReadonlyMap<string, readonly ServerEdit[]>,
  moved: string,
  texts: Texts,
) {
  const visible = new Set(await open.list(open.cwd));
  const bare = (path: string) => path.replace(/(?:[\\/]index)?(?:\.d)?\.[cm]?[jt]sx?$|[\\/]index$/, "");
  const isOfMoved = (path: string) => bare(path) === bare(moved) || isInside(moved, path);
  const own = [...edits].filter(([path]) => visible.has(path) || texts.has(path));
  return new Map(
    own.map(([path, all]) => {
      const doc = new Doc(texts.get(path) ?? "");
      const leadsElsewhere = ({ range: { start, end } }: ServerEdit) => {
        const module = doc.line(start.line).slice(start.character, end.character);
        return /^\.\.?\//.test(module) && !isOfMoved(resolve(dirname(path), module));
      };
      return [path, path === moved || isInside(moved, path) ? all : all.filter((edit) => !leadsElsewhere(edit))];
    }),
  );
}

/** What has to change in other files, and in the moved ones, for `moved` to go to the path `to`. Nothing is applied. */
export async function importersOf(
  open: OpenFiles,
  moved: Named,
  to: string,
  { serverFor, pace }: Rules,
): Promise<Importers | StepFailure> {
  const entries = moved.file.opaque?.kind === "folder" ? await entriesOf(open, moved) : [moved];
  if (isFailure(entries)) return entries;
  const code = entries
    .map(({ file }) => file)
    .filter(({ opaque, path, isIgnored }) => !opaque && !isIgnored && languageOf(path).grammar?.symbols);
  const stem = basename(moved.path, extname(moved.path));
  const words = /^(index|__init__|mod)$/.test(stem) ? [stem, basename(dirname(moved.path))] : [stem];
  const proposal = new ServerProposal(open);
  let notUpdated = code.length === 0 ? "it is no code that a language server follows" : undefined;
  for (let left = code; left.length > 0; ) {
    const [{ path }] = left;
    const server = (await serverFor?.(path)) ?? { noServer: "no language server can be used here" };
    const isOwn = (file: { path: string }) =>
      "noServer" in server ? languageOf(file.path) === languageOf(path) : server.handles(file.path);
    const own = left.filter(isOwn);
    left = left.filter((file) => !isOwn(file));
    if ("noServer" in server) {
      notUpdated = server.noServer;
      continue;
    }
    const isScript = languageOf(path).gate === "script";
    for (const file of own) proposal.add(file);
    const unreadable = await proposal.show(server, words, isScript ? isInSpecifier : undefined);
    if (unreadable) return unreadable;
    const texts = new Map([...proposal.texts].filter(([at]) => server.handles(at)));
    const reply = await server.move(texts, moved.path, to, pace.signal);
    if ("declined" in reply) notUpdated = reply.declined;
    if ("declined" in reply) continue;
    const checked = await proposal.check(await relevant(open, reply.edits, moved.path, texts), fitting(isScript));
    if (isFailure(checked)) return checked;
    proposal.take(checked);
  }
  return { selections: proposal.selections, notUpdated: notUpdated && `its importers were not updated: ${notUpdated}` };
}
