// The answer to `uses`: the lines that refer to a declaration. A language server knows them; without one, a search for
// the word stands in, and the answer says so.
import { errorCode, errorMessage } from "@multiedit/files";
import { clip, few, fullName, lastWordOf, namesInList, wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { ReadItem } from "../../tools.ts";
import { type Answer, isMiss, type Miss, type TextFile } from "../answer.ts";
import type { Reading } from "../reading.ts";
import { batchesOf, type Scope, scopeOf } from "../scope.ts";
import { cluesToNames, type Found, findDeclarations, likeliest, noDeclaration } from "./declarations.ts";
import { type FileHits, Hits } from "./hits.ts";
import { narrowed, withTestsLast } from "./narrowing.ts";

/** Each declaration of a name costs the server a question. */
const MAX_DECLARATIONS = 10;

/** The zero-based lines that a server has named, by path; and the files with the word that it cannot read. */
interface References {
  readonly lines: Map<string, Set<number>>;
  readonly unread: TextFile[];
}

const wordOf = ({ symbol }: Found) => symbol.names[symbol.names.length - 1];

/**
 * `path` says where the declaration is, and its uses are looked for everywhere. If it holds no such declaration, it says
 * where to look for the uses.
 */
export async function answerUses(reading: Reading, item: ReadItem, list: string, scope: Scope): Promise<Answer | Miss> {
  const project = scope.folder === reading.call.cwd ? scope : await scopeOf(reading, { path: "." }, cluesToNames(list));
  if (isMiss(project)) return project;
  const inScope = await findDeclarations(reading, scope, list);
  const isDeclaredInScope = !isMiss(inScope) && inScope.length > 0;
  const found = isDeclaredInScope || project === scope ? inScope : await findDeclarations(reading, project, list);
  if (isMiss(found)) return found;
  const declarations = likeliest(found);
  const searched = withTestsLast(reading, isDeclaredInScope ? project : scope);

  const references = await referencesTo(reading, list, declarations, project);
  const hits = new Hits(reading);
  const notes: string[] = [];
  let source = "";
  if (typeof references === "string") {
    const words = namesInList(list).map((name) => {
      const declaration = declarations.find((other) => other.name === name);
      return declaration ? wordOf(declaration) : lastWordOf(name);
    });
    await addWords(reading, hits, searched, words, declarations);
    if (hits.isEmpty && declarations.length === 0) return noDeclaration(reading, project, list);
    source = `; found by the word, since ${references}`;
  } else {
    await addReferences(reading, hits, searched, references, declarations);
    const unread = (await reading.permitted(references.unread)).map(({ name }) => name);
    if (unread.length > 0) notes.push(`[The word is also in ${few(unread)}, which the language server cannot read.]`);
  }

  const places = declarations.map(({ file, symbol }) => `${fullName(symbol)} (${file.name} ${symbol.nameLine + 1})`);
  const preface = [`[${hits.isEmpty ? "No uses" : "Uses"} of ${few(places, 3) || clip(list, 100)}${source}]`];
  const answer = await hits.answer(item);
  return { preface, parts: answer.parts, notes: [...answer.notes, ...notes, ...new Set(searched.notes)] };
}

/** Asks the language servers, or says why they cannot tell. */
async function referencesTo(
  reading: Reading,
  list: string,
  declarations: readonly Found[],
  project: Scope,
): Promise<References | string> {
  const { serverFor, signal } = reading.call;
  const foundNames = new Set(declarations.map(({ name }) => name));
  const undeclared = foundNames.has(list) ? [] : namesInList(list).filter((name) => !foundNames.has(name));
  if (undeclared.length > 0) return `no file here declares ${few(undeclared, 3)}`;
  if (declarations.length > MAX_DECLARATIONS) return `${declarations.length} declarations have that name`;

  const references: References = { lines: new Map(), unread: [] };
  try {
    for (const declaration of declarations) {
      const { file, symbol } = declaration;
      const server = languageOf(file.path).embeds ? undefined : await serverFor?.(file.path);
      if (server && "noServer" in server && server.isUntrusted) return "the project is not trusted";
      if (!server || "noServer" in server || !server.references) return "there is no language server";
      const start = Math.max(symbol.head, file.doc.startOf(symbol.nameLine));
      const offset = wholeWords(file.doc.text, wordOf(declaration)).find((at) => at >= start);
      if (offset === undefined) return "it is no identifier";

      const holders = await holdersOf(reading, project, wordOf(declaration));
      const texts = new Map([[file.path, file.doc.text]]);
      for (const holder of holders) {
        if (languageOf(holder.path).embeds) references.unread.push(holder);
        else if (server.handles(holder.path)) texts.set(holder.path, holder.doc.text);
      }
      const places = await server.references({ texts, path: file.path, offset }, signal);
      // A server that knows the name gives at least its declaration.
      if (places.length === 0) return "the language server does not know it";
      for (const { path, line } of places)
        references.lines.set(path, (references.lines.get(path) ?? new Set()).add(line));
    }
  } catch (error) {
    if (errorCode(error) !== "ERR_SERVER") throw error;
    return clip(errorMessage(error), 200);
  }
  return references;
}

/** The files of code that a server must be shown: those with the word, and those that a draft has changed. */
async function holdersOf(reading: Reading, project: Scope, word: string): Promise<TextFile[]> {
  const held = new Set(reading.call.files.held?.());
  const holders: TextFile[] = [];
  for await (const batch of batchesOf(reading, narrowed({ ...project, notes: [] }))) {
    for (const file of batch) {
      const isChangedCode = held.has(file.path) && !languageOf(file.path).embeds;
      if (isChangedCode || wholeWords(file.doc.text, word).length > 0) holders.push(file);
    }
  }
  return holders;
}

async function addReferences(
  reading: Reading,
  hits: Hits,
  scope: Scope,
  { lines }: References,
  declarations: readonly Found[],
) {
  const words = declarations.map(wordOf);
  for await (const batch of batchesOf(reading, { ...scope, paths: scope.paths.filter((path) => lines.has(path)) })) {
    await hits.add(batch.map((file) => usesIn(file, [...(lines.get(file.path) ?? [])], words, declarations)));
    if (hits.isFull) return;
  }
}

async function addWords(
  reading: Reading,
  hits: Hits,
  scope: Scope,
  words: readonly string[],
  declarations: readonly Found[],
) {
  const linesIn = ({ doc }: TextFile) =>
    words.flatMap((word) => wholeWords(doc.text, word)).map((at) => doc.lineAt(at));
  for await (const batch of batchesOf(reading, narrowed(scope))) {
    await hits.add(batch.map((file) => usesIn(file, linesIn(file), words, declarations)));
    if (hits.isFull) return;
  }
}

/** Some lines as hits, without those that only declare the name. */
function usesIn(
  file: TextFile,
  lines: readonly number[],
  words: readonly string[],
  declarations: readonly Found[],
): FileHits {
  const declaring = declarations.filter((found) => found.file.path === file.path).map(({ symbol }) => symbol.nameLine);
  const hits = [];
  for (const line of [...new Set(lines)].sort((a, b) => a - b)) {
    const columns = words.flatMap((word) => wholeWords(file.doc.line(line), word));
    const isOnlyDeclaration = declaring.includes(line) && columns.length === 1;
    if (!isOnlyDeclaration && line < file.doc.lineCount) hits.push({ line, column: columns[0] ?? 0 });
  }
  return { ...file, hits };
}
