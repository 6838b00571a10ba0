// The importers of a file or a folder that `action: "rename"` moves.
import { basename, dirname, extname, join, resolve } from "node:path";
import { foldersAbove, isInside, isWithin, modulePath } from "@multiedit/files";
import { Doc } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { isFailure, type StepFailure } from "../failures.ts";
import { entriesOf } from "../folder-entries.ts";
import type { Named, OpenFiles } from "../open-files.ts";
import type { Rules, Selection } from "../selection.ts";
import type { ServerEdit } from "./port.ts";
import { type Fits, ServerProposal } from "./proposal.ts";

/** The edits to importers, and why there are none for some language, if so. */
export interface Importers {
  readonly selections: Selection[];
  readonly notUpdated?: string;
}

const isRelative = (module: string) => /^\.\.?\//.test(module);

/** An edit must swap one module's name for another, and in a script stay inside its quotes. */
const fitting =
  (isScript: boolean): Fits =>
  ({ old, insert, before, after }) =>
    !(old + insert).includes("\n") &&
    (!isScript || (before === after && /["'`]/.test(before) && !(old + insert).includes(before)));

/** Whether a word could be a part of a script's quoted module name. Each file shown may load a whole project. */
const isInSpecifier = (text: string, from: number, to: number) =>
  /["'`/@#~]/.test(text[from - 1] ?? "") && /["'`/.?]/.test(text[to] ?? "");

/** Whether the file at `importer` has the package that a module's name starts with, installed in the workspace. */
async function isOfPackage({ disk, cwd }: OpenFiles, importer: string, module: string): Promise<boolean> {
  const [name] = /^(?:@[\w.-]+\/)?\w[\w.-]*/.exec(module) ?? [];
  if (!name) return false;
  const folders = foldersAbove(importer).filter((folder) => isWithin([cwd], folder));
  const found = await Promise.allSettled(folders.map((folder) => disk.stat(join(folder, "node_modules", name))));
  return found.some((result) => result.status === "fulfilled" && result.value);
}

/**
 * The edits that have to do with `moved`. TypeScript also offers to point imports that it cannot resolve at a file
 * of a like name, in installed packages too. And it offers a path in place of a package's name, where it is the
 * package's manifest that has to change: those names are `kept`.
 */
async function relevant(
  open: OpenFiles,
  proposed: ReadonlyMap<string, readonly ServerEdit[]>,
  moved: string,
  { texts }: ServerProposal,
) {
  const visible = new Set(await open.list(open.cwd));
  const isOfMoved = (path: string) => modulePath(path) === modulePath(moved) || isInside(moved, path);
  const edits = new Map<string, ServerEdit[]>();
  const kept = new Set<string>();
  for (const [path, all] of proposed) {
    if (!visible.has(path) && !texts.has(path)) continue;
    const loaded = texts.has(path) ? undefined : await open.open(path);
    const doc = loaded && !isFailure(loaded) ? loaded.file.content.doc : new Doc(texts.get(path) ?? "");
    const isMoving = isWithin([moved], path);
    const own: ServerEdit[] = [];
    for (const edit of all) {
      const { start, end } = edit.range;
      const module = doc.line(start.line).slice(start.character, end.character);
      if (isRelative(module) && !isMoving && !isOfMoved(resolve(dirname(path), module))) continue;
      if (isRelative(edit.newText) && (await isOfPackage(open, path, module))) kept.add(module);
      else own.push(edit);
    }
    edits.set(path, own);
  }
  return { edits, kept };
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
  const packages: string[] = [];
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
    const shown = new Map([...proposal.texts].filter(([at]) => server.handles(at)));
    const texts = (await server.concerned?.(shown, { moved: moved.path }, pace.signal)) ?? shown;
    const reply = await server.move(texts, moved.path, to, pace.signal);
    if ("declined" in reply) notUpdated = reply.declined;
    if ("declined" in reply) continue;
    const { edits, kept } = await relevant(open, reply.edits, moved.path, proposal);
    packages.push(...kept);
    const checked = await proposal.check(edits, fitting(isScript));
    if (isFailure(checked)) return checked;
    proposal.take(checked);
  }
  const { selections } = proposal;
  if (notUpdated) return { selections, notUpdated: `its importers were not updated: ${notUpdated}` };
  if (packages.length === 0) return { selections };
  const names = packages.slice(0, 3).join(", ") + (packages.length > 3 ? " and more" : "");
  return { selections, notUpdated: `imports of ${names} were kept; update that package's package.json` };
}
