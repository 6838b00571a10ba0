// The operation that renames a symbol, an identifier, a file or a folder. A language server finds what has to follow.
import { basename } from "node:path";
import { displayPath } from "@multiedit/files";
import type { OperationOf, Selector } from "@multiedit/requests";
import type { NoServer, Renamed, Renamer, WorkspaceChange } from "@multiedit/text";
import { extensionOf, hasSymbols, languageOf } from "@multiedit/text/languages";
import { isMarkdown } from "@multiedit/text/markdown";
import type { StepContext } from "../context.ts";
import { isFailure, orFailure, type StepFailure } from "../failures/failure.ts";
import { renameKey } from "../selectors/json.ts";
import type { Query, Selection } from "../selectors/selection.ts";
import { findRenameTarget } from "../symbols/rename-target.ts";
import { renameSection } from "../symbols/sections.ts";
import { entriesOf } from "../workspace/folder-entries.ts";
import type { Named } from "../workspace/open-files.ts";
import { projectTexts } from "../workspace/project-texts.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { applyAll } from "./apply.ts";
import { referencesTo } from "./pointer-references.ts";
import { renameByText } from "./rename-by-text.ts";
import { type Outcome, reportOf, type StepReport } from "./report.ts";
import { openScope } from "./scope.ts";
import { checkWritable, selectIn } from "./select.ts";
import { transfer } from "./transfer.ts";

/** The edits of a rename, and what its report says of them. */
type Edits = Pick<StepReport, "renamed" | "notUpdated"> & {
  readonly selections: Selection[];
  readonly moves?: readonly { readonly from: string; readonly to: string }[];
};

const serverFor = async (path: string, context: StepContext): Promise<Renamer | NoServer> =>
  (await context.serverFor?.(path)) ?? { noServer: "no language server can be used here" };

const isComponent = (path: string) => languageOf(path).name === "component";

const selectionsOf = ({ files }: WorkspaceChange, { open }: StepContext): Selection[] =>
  files.map(({ path, change: { splices } }) => ({ file: open.get(path), matches: splices, splices }));

/** A server's refusal as the step's. Its offsets are in `file`. */
function refusalOf(
  { path, offsets, ...reason }: Exclude<Renamed, { change: unknown }>,
  { open }: StepContext,
  file: WorkingFile,
): StepFailure {
  return { ...reason, path: path && displayPath(open.cwd, path), excerpts: offsets && file.excerptAt(offsets) };
}

/** With a selector, renames what it names wherever the project uses it. Without, moves the file and updates its importers. */
export async function rename({ target, newName }: OperationOf<"rename">, context: StepContext): Outcome {
  const { selector, scope, count = "all" } = target;
  if (!selector) return renameFile("path" in scope ? scope.path : "", newName, context);
  const query = await openScope({ ...target, count }, context);
  if (isFailure(query)) return query;
  let findings: Omit<Edits, "selections"> = {};
  const selections = await selectIn(target, { ...query, text: newName }, async (narrowed) => {
    const [file] = query.files;
    if (selector.name === "json") {
      findings = { notUpdated: await referencesTo(context.open, file, selector.fields.json) };
      return renameKey(file, selector.fields.json, newName);
    }
    if (selector.name === "symbol" && isMarkdown(file.path))
      return renameSection(file, selector.fields.symbol, newName, context);
    const edits = await symbolEdits(selector, narrowed, target.within);
    if (isFailure(edits)) return edits;
    findings = edits;
    return edits.selections;
  });
  if (isFailure(selections)) return selections;
  applyAll(selections, context.step);
  const { renamed, notUpdated, moves = [] } = findings;
  const report = { ...reportOf(target, query, selections), renamed, notUpdated };
  const { open, step } = context;
  const isScript = renamed && languageOf(query.files[0].path).family === "typescript";
  if (isScript && (await open.list(open.cwd)).some(isComponent))
    open.renamedNames.push({ step, name: renamed, newName });
  const alsoMoved: string[] = [];
  for (const move of moves) {
    const from = displayPath(open.cwd, move.from);
    const to = displayPath(open.cwd, move.to);
    const moved = await moveFile(move.from, move.to, context);
    if (isFailure(moved)) return { ...moved, path: to };
    alsoMoved.push(`${from} to ${to}`);
  }
  return { ...report, alsoMoved };
}

/** Moves a file or a folder to a path that is free. */
async function moveFile(from: string, to: string, context: StepContext): Outcome {
  const place = await context.open.open(to, { mayBeFolder: true });
  if (isFailure(place)) return place;
  // Where the disk ignores letter case, the same file may be meant under a new spelling.
  if (place.file.exists && place.file !== context.open.get(from)) return { reason: "occupied", path: to };
  const target = { scope: { path: to } };
  return transfer({ kind: "move", target, action: "replace", source: { path: from }, indent: 0 }, context);
}

async function symbolEdits(selector: Selector, query: Query, within?: Selector): Promise<Edits | StepFailure> {
  const [file] = query.files;
  const { context } = query;
  const target = await findRenameTarget(file, selector, query);
  if (isFailure(target)) return target;
  const { path, name, newName } = target;
  const [from] = target.offsets;
  if (name === newName) return { selections: [{ file, matches: [{ from, to: from }], splices: [] }] };
  const ask = async (): Promise<Edits | StepFailure> => {
    const server = await serverFor(path, context);
    if ("noServer" in server)
      return { reason: server.isUntrusted ? "untrusted" : "no-server", detail: server.noServer };
    const renamed = await server.renameSymbol(projectTexts(context.open), target, context.budget.signal);
    if ("reason" in renamed) return refusalOf(renamed, context, file);
    const selections = selectionsOf(renamed.change, context);
    return {
      selections,
      moves: renamed.moves,
      notUpdated: renamed.notUpdated,
      renamed: !target.isLocal || selections.length > 1 ? name : undefined,
    };
  };
  const edits = await orFailure(ask());
  const lacksServer = isFailure(edits) && (edits.reason === "no-server" || edits.reason === "untrusted");
  if (!lacksServer) return edits;
  const refused = { file, name, newName, isLocal: target.isLocal, selector, within };
  return { ...edits, byText: await renameByText(refused, context) };
}

/** Whether the rename of a file looks like that of something in it, from a step that has lost its selector. */
function losesExtension({ file, path }: Named, newPath: string): boolean {
  const isSource = hasSymbols(path) || languageOf(path).gate !== "none";
  return isSource && !file.opaque && extensionOf(newPath) === "";
}

async function renameFile(path: string, newPath: string, context: StepContext): Outcome {
  const { open, step } = context;
  const moved = (await open.folderAt(path)) ?? (await open.open(path));
  if (isFailure(moved)) return moved;
  if (!moved.file.exists) return { reason: "missing-file" };
  const place = await open.open(newPath, { mayBeFolder: moved.file.opaque?.kind === "folder", mayCreate: true });
  if (isFailure(place)) return { ...place, path: newPath };
  // Where the disk ignores letter case, the same file may be meant under a new spelling.
  if (place.file.exists && place.file !== moved.file) return { reason: "occupied", path: newPath };
  if (losesExtension(moved, place.path)) return { reason: "loses-extension", name: newPath };
  const edits = moved.isLink ? { selections: [] } : await importerEdits(moved, place.path, context);
  if (isFailure(edits)) return edits;
  const { selections, ...findings }: Edits = edits;
  const failure = checkWritable(selections);
  if (failure) return failure;
  applyAll(selections, step);
  const target = { scope: { path: newPath } };
  const report = await transfer({ kind: "move", target, action: "replace", source: { path }, indent: 0 }, context);
  if (isFailure(report)) return report;
  open.renamed.push({ step, from: moved.path, to: place.path });
  return {
    ...reportOf(target, { context, skipped: [] }, selections),
    ...findings,
    taken: report.taken,
    updatesImporters: selections.length > 0 || findings.notUpdated !== undefined,
  };
}

/** Whether the importers of a file in what is renamed are mended after the last step, with no language server. */
function followsWithoutServer(file: string, from: string, to: string): boolean {
  const { family } = languageOf(file);
  // A Java file that gets another name gives it to its class too, which only a server can do.
  if (family === "java") return file !== from || basename(from) === basename(to);
  return ["python", "component", "go"].includes(family);
}

/** What has to change in other files, and in the moved ones. Each family of languages among those has its own server. */
async function importerEdits(moved: Named, to: string, context: StepContext): Promise<Edits | StepFailure> {
  const entries = moved.file.opaque?.kind === "folder" ? await entriesOf(context.open, moved) : [moved];
  if (isFailure(entries)) return entries;
  const code = entries
    .map(({ file }) => file)
    .filter(
      ({ opaque, path, isIgnored }) =>
        !opaque && !isIgnored && (languageOf(path).grammar?.symbols || isComponent(path)),
    );
  const without = (why: string) => `its importers were not updated: ${why}`;
  const ofAsset = context.followMoves
    ? "only scripts' imports and `new URL` paths follow a file that is no code"
    : without("it is no code that a language server follows");
  let notUpdated = code.length === 0 ? ofAsset : undefined;
  const selections: Selection[] = [];
  for (const files of Map.groupBy(code, ({ path }) => languageOf(path).family).values()) {
    if (context.followMoves && !context.literal && followsWithoutServer(files[0].path, moved.path, to)) continue;
    const server = await serverFor(files[0].path, context);
    if ("noServer" in server) {
      notUpdated = without(server.noServer);
      continue;
    }
    const texts = new Map(files.map(({ path, content }) => [path, content.text]));
    const renamed = await server.renameFile(
      projectTexts(context.open),
      { from: moved.path, to, texts },
      context.budget.signal,
    );
    if ("reason" in renamed) return refusalOf(renamed, context, moved.file);
    selections.push(...selectionsOf(renamed.change, context));
    notUpdated ??= renamed.notUpdated;
  }
  return { selections, notUpdated };
}
