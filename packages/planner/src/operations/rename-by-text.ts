// Where no language server can rename a name, a refusal suggests the `regex` step that comes nearest.
import { displayPath } from "@multiedit/files";
import type { Selector } from "@multiedit/requests";
import { wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { StepContext } from "../context.ts";
import { isFailure } from "../failures/failure.ts";
import type { RenameByText } from "../failures/words.ts";
import { symbolsOf } from "../symbols/find.ts";
import { projectTexts } from "../workspace/project-texts.ts";
import type { WorkingFile } from "../workspace/working-file.ts";

/** Up to this many files are named in the step. For more, a glob by their endings is shorter. */
const MAX_NAMED = 8;
/** So many files are parsed to find the name's declaration. */
const MAX_PARSED = 50;

/** The rename that was refused. `isLocal` says that its file has no declaration of the name which other files can see. */
interface Refused {
  readonly file: WorkingFile;
  readonly name: string;
  readonly newName: string;
  readonly isLocal: boolean;
  readonly selector: Selector;
  readonly within?: Selector;
}

/** The step covers every file that holds a name which other files can see. For another name it stays in its lines. */
export async function renameByText(refused: Refused, context: StepContext): Promise<RenameByText> {
  const { file, name, newName, selector, within } = refused;
  const { open } = context;
  const isOfFamily = (path: string) => languageOf(path).family === languageOf(file.path).family;
  const holders = (await projectTexts(open).find([name], isOfFamily))
    .map(({ path, text }) => ({ path, name: displayPath(open.cwd, path), count: wholeWords(text, name).length }))
    .filter(({ count }) => count > 0);
  const others = holders.filter(({ path }) => path !== file.path).map(({ path }) => open.get(path));
  const mayBeImported = selector.name === "old" && !within;
  const isShared = !refused.isLocal || (mayBeImported && (await mayDeclare(others, name, context)));
  if (isShared && others.length > 0) return { scope: { glob: globFor(holders) }, name, newName, holders };

  const narrowing = within ? [within.name, ...Object.keys(within.options)] : [];
  const fields = Object.fromEntries(narrowing.map((key) => [key, within?.fields[key]]));
  return { scope: { path: file.name, ...fields }, name, newName };
}

/** Whether one of some files declares a name for others, or has symbols that are not known. */
async function mayDeclare(files: readonly WorkingFile[], name: string, context: StepContext): Promise<boolean> {
  for (const file of files.slice(0, MAX_PARSED)) {
    const symbols = await symbolsOf(file, context);
    if (isFailure(symbols) || symbols.some(({ symbol }) => !symbol.isLocal && symbol.names.at(-1) === name))
      return true;
  }
  return files.length > MAX_PARSED;
}

function globFor(files: readonly { name: string }[]): string {
  const names = files.map(({ name }) => name);
  if (names.length <= MAX_NAMED) return `{${names.map((name) => name.replace(/[\\*?{},]/g, "\\$&"))}}`;
  const endings = [...new Set(names.map((name) => name.slice(name.lastIndexOf(".") + 1)))];
  return endings.length > 1 ? `**/*.{${endings}}` : `**/*.${endings[0]}`;
}
