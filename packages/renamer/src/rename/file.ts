// Updates the imports of a file or a folder that moves.
import { existsSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { displayPath, foldersAbove, isInside, isWithin, modulePath } from "@multiedit/files";
import { Doc, few, type ProjectTexts, type Renamed, type Renamer } from "@multiedit/text";
import type { TextEdit } from "vscode-languageserver-protocol";
import type { Server } from "../lsp/server.ts";
import { type Fits, Proposal } from "./proposal.ts";

const isRelative = (module: string) => /^\.\.?\//.test(module);

/** An edit must swap one module's name for another, and in a script stay inside its quotes. */
const fitsAny: Fits = ({ old, insert }) => !(old + insert).includes("\n");
const fitsScript: Fits = (edit) =>
  fitsAny(edit) &&
  edit.before === edit.after &&
  /["'`]/.test(edit.before) &&
  !(edit.old + edit.insert).includes(edit.before);

/** Whether a word could be a part of a script's quoted module name. Each file shown may load a whole project. */
const isInSpecifier = (text: string, from: number, to: number) =>
  /["'`/@#~]/.test(text[from - 1] ?? "") && /["'`/.?]/.test(text[to] ?? "");

/** Whether the file at `importer` has the package that a module's name starts with, installed in the workspace. */
function isOfPackage(cwd: string, importer: string, module: string): boolean {
  const [name] = /^(?:@[\w.-]+\/)?\w[\w.-]*/.exec(module) ?? [];
  const folders = foldersAbove(importer).filter((folder) => isWithin([cwd], folder));
  return name !== undefined && folders.some((folder) => existsSync(join(folder, "node_modules", name)));
}

/**
 * The edits that have to do with `moved`. TypeScript also offers to point imports that it cannot resolve at a file
 * of a like name, in installed packages too. And it offers a path in place of a package's name, where it is the
 * package's manifest that has to change: those names are `kept`.
 */
async function relevant(
  { project, texts }: Proposal,
  proposed: ReadonlyMap<string, readonly TextEdit[]>,
  moved: string,
) {
  const isOfMoved = (path: string) => modulePath(path) === modulePath(moved) || isInside(moved, path);
  const edits = new Map<string, TextEdit[]>();
  const kept = new Set<string>();
  for (const [path, all] of proposed) {
    if (!texts.has(path) && !(await project.isVisible(path))) continue;
    const doc = new Doc(texts.get(path) ?? (await project.read(path))?.text ?? "");
    const wanted: TextEdit[] = [];
    for (const edit of all) {
      const { start, end } = edit.range;
      const module = doc.line(start.line).slice(start.character, end.character);
      if (isRelative(module) && !isWithin([moved], path) && !isOfMoved(resolve(dirname(path), module))) continue;
      if (isRelative(edit.newText) && isOfPackage(project.cwd, path, module)) kept.add(module);
      else wanted.push(edit);
    }
    edits.set(path, wanted);
  }
  return { edits, kept: [...kept] };
}

/** See `Renamer`. */
export async function renameFile(
  server: Server,
  project: ProjectTexts,
  { from, to, texts }: Parameters<Renamer["renameFile"]>[1],
  signal?: AbortSignal,
): Promise<Renamed> {
  const stem = basename(from, extname(from));
  const words = /^(index|__init__|mod)$/.test(stem) ? [stem, basename(dirname(from))] : [stem];
  const proposal = new Proposal(project, texts);
  const isScript = server.handles("a.ts");
  await proposal.gather(server, words, isScript ? isInSpecifier : undefined);
  const reply = await server.move(await server.concerned(proposal.texts, { moved: from }), from, to, signal);
  if ("declined" in reply)
    return { change: proposal.change, notUpdated: `its importers were not updated: ${reply.declined}` };
  const { edits, kept } = await relevant(proposal, reply.edits, from);
  const checked = await proposal.check(edits, isScript ? fitsScript : fitsAny);
  if ("reason" in checked) return checked;
  proposal.take(checked);
  const { change } = proposal;
  if (kept.length > 0) {
    const names = kept.slice(0, 3).join(", ") + (kept.length > 3 ? " and more" : "");
    return { change, notUpdated: `imports of ${names} were kept; update that package's package.json` };
  }

  // In Rust a module is declared by its parent (`mod name;`), which a server may leave as it is.
  const declaration = server.habits.declarationOf?.(words[words.length - 1]);
  const holders = [...proposal.texts].filter(([, text]) => declaration && text.includes(declaration));
  if (holders.length === 0) return { change };
  const names = holders.map(([path]) => displayPath(project.cwd, path));
  return { change, notUpdated: `\`${declaration}\` is left in ${few(names, 3)}, and so are the paths through it` };
}
