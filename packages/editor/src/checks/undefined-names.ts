// `W_UNDEFINED` and `W_UNUSED_IMPORT`: what a change newly did to the names inside its files.
import { dirname, relative, resolve } from "node:path";
import type { Names } from "@multiedit/syntax";
import { clip, type Doc } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Call } from "../call.ts";
import type { FileEdit } from "../types.ts";
import { touchesNames } from "./changed-words.ts";
import type { Check, Finding } from "./check.ts";
import { nameFindings } from "./name-findings.ts";
import { textsHolding } from "./search.ts";

/** Characters analysed in one call. Each thousand lines take some tens of milliseconds. */
const MAX_ANALYSED = 600_000;
const MAX_IMPORTS = 6;

/** A file's names, with its path. */
type Known = Names & { readonly path: string };

/** An import statement of the file `from`, as the file `to` has to write it. */
function rebased(statement: string, from: string, to: string): string {
  return statement.replace(/(?<=["'])\.\.?(?:\/[^"']*)?(?=["']$)/, (module) => {
    const path = relative(dirname(to), resolve(dirname(from), module)).replaceAll("\\", "/");
    return path.startsWith("..") ? path : `./${path}`;
  });
}

async function warningsOf(call: Call, file: FileEdit, files: readonly FileEdit[]): Promise<Finding[]> {
  const namesOf = async (path: string, doc: Doc | undefined): Promise<Known | undefined> => {
    const names = doc
      ? await call.syntax?.names?.(path, doc.text)
      : { bound: [], imports: [], exports: [], strings: [], free: [] };
    return names && { ...names, path };
  };
  const after = file.after as Doc;
  const present = await namesOf(file.path, after);
  if (!present || (present.free.length === 0 && present.imports.every(({ isUsed }) => isUsed))) return [];
  const [previous, ...others] = await Promise.all([
    namesOf(file.origin?.path ?? file.path, file.origin?.doc ?? file.before),
    ...(file.sources ?? []).map(({ path, doc }) => namesOf(path, doc)),
  ]);
  if (!previous) return [];
  const earlier = [previous, ...others.filter((names) => names !== undefined)];

  const wasFree = new Set(earlier.flatMap(({ free }) => free.map(({ name }) => name)));
  const wasBound = new Set(earlier.flatMap(({ bound }) => bound));
  const fresh = present.free.filter(
    ({ name, mayBeGlobal }) => !wasFree.has(name) && (wasBound.has(name) || !mayBeGlobal),
  );
  const unknown = [...new Map(fresh.toReversed().map((use) => [use.name, use])).values()].reverse();
  const ambient = await declaredGlobally(
    call,
    file,
    files,
    unknown.map(({ name }) => name).filter((name) => !wasBound.has(name)),
  );
  const uses = Map.groupBy(fresh, ({ name }) => name);
  const countOf = ({ name }: { name: string }) => uses.get(name)?.length ?? 0;
  const missing = unknown
    .filter(({ name }) => !ambient.has(name))
    .sort((a, b) => countOf(b) - countOf(a) || a.at - b.at);

  const wasUsed = new Set(previous.imports.filter(({ isUsed }) => isUsed).map(({ statement }) => statement));
  const unused = present.imports.filter(({ statement, isUsed }) => !isUsed && wasUsed.has(statement));
  return nameFindings(file, missing, unused, adviceOn(file.path, missing, earlier.slice(1)));
}

/** The imports by which the files that text has come from had some of the `missing` names. */
function adviceOn(path: string, missing: readonly { name: string }[], sources: readonly Known[]): string {
  const statements = new Set<string>();
  for (const { name } of missing) {
    for (const source of sources) {
      const imports = source.imports.filter((item) => item.name === name);
      for (const { statement } of imports) statements.add(rebased(statement, source.path, path));
    }
  }
  const lines = [...statements].slice(0, MAX_IMPORTS).map((line) => clip(line, 160));
  return lines.length > 0 ? `. Add: ${lines.join("; ")}` : "";
}

/** Those of `names` that one of the project's scripts declares for all others. */
async function declaredGlobally(
  call: Call,
  { path }: FileEdit,
  files: readonly FileEdit[],
  names: readonly string[],
): Promise<Set<string>> {
  if (names.length === 0 || languageOf(path).family !== "typescript") return new Set();
  const texts = await textsHolding(call, files, names, (other) => /\.[cm]?tsx?$/.test(other));
  const ambient = [...texts].filter(
    ([other, { text }]) =>
      /\bdeclare global\b/.test(text) || (/\.d\.[cm]?ts$/.test(other) && !/^(import|export)\b/m.test(text)),
  );
  const declared = ambient.flatMap(([, { text }]) =>
    Array.from(
      text.matchAll(/\b(?:var|let|const|function|class|interface|type|namespace|enum)\s+([\w$]+)/g),
      ([, name]) => name,
    ),
  );
  return new Set(declared);
}

/** The warnings for all files of a change that are in TypeScript, JavaScript or Python. */
export const checkUndefinedNames: Check = async (call, { files }) => {
  if (!call.settings.nameChecks) return [];
  let room = MAX_ANALYSED;
  const analysed: FileEdit[] = [];
  for (const file of files) {
    const { path, after, origin } = file;
    const isCode = call.syntax?.knowsNames?.(path) && !path.endsWith(".d.ts");
    if (!after || !isCode || after.text.length > room) continue;
    if (after.text === origin?.doc.text || !touchesNames(file)) continue;
    room -= after.text.length;
    analysed.push(file);
  }
  return (await Promise.all(analysed.map((file) => warningsOf(call, file, files)))).flat();
};
