// `W_STILL_MENTIONED`: a name or a path is gone, and the project's files still hold it.
import { basename, dirname, extname, join, resolve } from "node:path";
import { displayPath, isInside } from "@multiedit/files";
import { clip, type Declaration, type Doc, fullName, wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Call } from "../call.ts";
import type { FileEdit } from "../types.ts";
import { reachesFar, seeminglyUndeclared } from "./changed-words.ts";
import type { Check, Finding } from "./check.ts";
import { isCode, textsHolding } from "./search.ts";

const MAX_GONE = 200;
/** Characters for the places of one name. Code may take all of them, and prose only a few. */
const ROOM = 2400;
const MAX_PROSE = 8;
const MAX_PARSED = 20;
const PATH_CHARACTER = /[\p{L}\p{N}_$@./-]/u;

/** Something that a change has removed. `find` gives the offsets in a file that still speak of it. */
interface Gone {
  readonly label: string;
  readonly word: string;
  readonly step: number;
  /** Set for a name that may as well be another declaration's. */
  readonly isDoubtful?: boolean;
  /** Set for a name that a step has renamed. Each declaration that still has it is listed. */
  readonly isRenamed?: boolean;
  find(path: string, text: string): number[];
}

async function symbolsIn({ syntax }: Call, path: string, doc: Doc | undefined): Promise<readonly Declaration[]> {
  const outline = doc && languageOf(path).grammar?.symbols ? await syntax?.outline?.(path, doc.text) : undefined;
  return outline?.status === "found" ? outline.symbols : [];
}

const lastNameOf = ({ names }: Declaration) => names[names.length - 1];
const goneName = (word: string, step: number): Gone => ({
  label: word,
  word,
  step,
  // A module may have the name of what it declares.
  find: (_, text) =>
    wholeWords(text, word).filter((at) => !/["'][\w@.-]*\/[\w@./-]*$/.test(text.slice(Math.max(0, at - 200), at))),
});

/** The names that the change's files declared for others to use, and that those files declare no more. */
async function goneNames(call: Call, files: readonly FileEdit[]): Promise<Gone[]> {
  const moved = new Set(
    files.filter(({ origin, after }) => origin?.doc.text === after?.text).map(({ origin }) => origin?.path),
  );
  const suspects = files.filter(
    (file) =>
      file.before &&
      !moved.has(file.path) &&
      languageOf(file.path).grammar?.symbols &&
      (reachesFar(file) || seeminglyUndeclared(file).length > 0),
  );
  const gone = new Map<string, Gone>();
  for (const { path, before, after, lastStep = 0 } of suspects.slice(0, MAX_PARSED)) {
    // A file that was moved, and changed on the way, is compared with itself in its new place.
    const newDoc = after ?? files.find(({ origin }) => origin?.path === path)?.after;
    const [oldSymbols, newSymbols] = await Promise.all([symbolsIn(call, path, before), symbolsIn(call, path, newDoc)]);
    const kept = new Set(newSymbols.map(lastNameOf));
    const full = new Set(newSymbols.map(fullName));
    const contracts = new Set(oldSymbols.filter(({ kind }) => /^(interface|trait|type)$/.test(kind)).map(fullName));
    for (const symbol of oldSymbols) {
      const name = lastNameOf(symbol);
      // What implements a method goes on declaring it, but its callers have lost it.
      const holder = symbol.names.slice(0, -1).join(".");
      const isOfContract = symbol.depth > 0 && contracts.has(holder) && full.has(holder) && !full.has(fullName(symbol));
      // What was inside a declaration that went is named through that one.
      const isOfKept = symbol.depth === 0 || kept.has(symbol.names[symbol.names.length - 2]);
      if ((kept.has(name) && !isOfContract) || symbol.isLocal || /^(field|test)$/.test(symbol.kind) || !isOfKept)
        continue;
      if (/^(?!__|constructor$)[\w$]{3,}$/.test(name))
        gone.set(name, { ...goneName(name, lastStep), isDoubtful: !isOfContract });
    }
  }
  return [...gone.values()];
}

/** The path-like stretch of text around an offset. */
function tokenAt(text: string, at: number): string {
  let from = at;
  let to = at;
  while (at - from < 300 && PATH_CHARACTER.test(text[from - 1] ?? "")) from--;
  while (to - at < 300 && PATH_CHARACTER.test(text[to] ?? "")) to++;
  return text.slice(from, to).replace(/\.+$/, "");
}

/** The files and folders that the change removes, and how a link, an import or a sentence would spell them. */
function gonePaths({ cwd }: Call, files: readonly FileEdit[]): Gone[] {
  const removed = files.filter(({ before, after, path }) => before && !after && isInside(cwd, path));
  const folders = new Set(removed.filter(({ before }) => before?.kind === "folder").map(({ path }) => path));
  const withoutExtension = (path: string) => path.slice(0, path.length - extname(path).length);
  const present = new Set(files.filter(({ after }) => after).map(({ path }) => withoutExtension(path)));
  return removed
    .filter(({ path }) => !folders.has(dirname(path)))
    .map(({ path, name, lastStep = 0 }) => {
      const isFolder = folders.has(path);
      const stem = isFolder ? path : withoutExtension(path);
      const means = (token: string, from: string) => {
        const places = [resolve(dirname(from), token), join(cwd, token)];
        const isModule =
          from.endsWith(".py") &&
          !present.has(join(stem, "__init__")) &&
          /^\w+(\.\w+)+$/.test(token) &&
          `${stem}/`.endsWith(`/${token.replaceAll(".", "/")}/`);
        const isImport = token.includes("/") && !present.has(stem);
        const isGonePlace = (place: string) =>
          place === path || (isFolder ? isInside(path, place) : isImport && place.replace(/\.[cm]?jsx?$/, "") === stem);
        return isModule || (/[./]/.test(token) && places.some(isGonePlace));
      };
      const word = basename(stem);
      return {
        label: name,
        word,
        step: lastStep,
        find: (from, text) => wholeWords(text, word).filter((at) => means(tokenAt(text, at), from)),
      };
    });
}

/** One warning for each name or path that is gone and still mentioned. */
export const checkMentions: Check = async (call, { files, steps = [] }) => {
  if (!call.settings.nameChecks) return [];
  const renamed = new Map(steps.flatMap(({ renamed: name, step }) => (name ? [[name, step]] : [])));
  const found = (await goneNames(call, files)).filter(({ word }) => !renamed.has(word));
  const gone = [
    ...Array.from(renamed, ([name, step]) => ({ ...goneName(name, step), isRenamed: true })),
    ...gonePaths(call, files),
    ...found,
  ].slice(0, MAX_GONE);
  if (gone.length === 0) return [];
  const texts = await textsHolding(
    call,
    files,
    gone.map(({ word }) => word),
  );
  // Code that the call has taken into a document still has its names, and is meant to.
  const placesIn = new Map(files.filter(({ path }) => !isCode(path)).map(({ path, places }) => [path, places]));
  const isQuoted = (path: string, at: number) =>
    placesIn.get(path)?.some(({ role, from, to }) => role === "landed" && from <= at && at < to);
  const mentionsOf = (removed: Gone) => {
    const places = [...texts]
      .map(([path, doc]) => ({ path, doc, offsets: removed.find(path, doc.text).filter((at) => !isQuoted(path, at)) }))
      .filter(({ offsets }) => offsets.length > 0);
    return { ...removed, places, uses: places.reduce((sum, { offsets }) => sum + offsets.length, 0) };
  };
  const mentioned = gone
    .map(mentionsOf)
    .filter(({ uses }) => uses > 0)
    .sort((a, b) => Number(b.isRenamed ?? 0) - Number(a.isRenamed ?? 0) || b.uses - a.uses);

  const outlines = new Map<string, Promise<readonly Declaration[]>>();
  const findings: Finding[] = [];
  for (const { label, word, step, isDoubtful, isRenamed, places } of mentioned) {
    const declared = await Promise.all(
      places.map(async ({ path, doc }, n) => {
        if (!(isDoubtful || isRenamed) || n >= 2 * MAX_PARSED) return [];
        if (!outlines.has(path)) outlines.set(path, symbolsIn(call, path, doc));
        return ((await outlines.get(path)) ?? []).filter(
          (symbol) => lastNameOf(symbol) === word && symbol.kind !== "test",
        );
      }),
    );
    // Where the name is declared elsewhere too, as after a move, a mention may well mean that.
    if (isDoubtful && declared.flat().length > 0) continue;
    const listed = places.map(({ path, doc, offsets }, n) => {
      const named = declared[n].map((symbol) => `${symbol.nameLine + 1} (${clip(fullName(symbol), 80)})`);
      return `${displayPath(call.cwd, path)}:${named.join(", ") || doc.lineAt(offsets[0]) + 1}`;
    });
    let room = isRenamed ? ROOM : ROOM / 4;
    let count = 0;
    for (const text of listed) {
      room -= text.length + 2;
      const isTooMuchProse = count >= MAX_PROSE && !isCode(places[count].path);
      if (count > 0 && (room < 0 || isTooMuchProse)) break;
      count++;
    }
    const where =
      listed.slice(0, count).join(", ") + (count < listed.length ? ` and ${listed.length - count} more` : "");
    const path = displayPath(call.cwd, places[0].path);
    const message = `${clip(label, 200)} is still in ${where}`;
    findings.push({ warning: { code: "W_STILL_MENTIONED", step, path, message } });
  }
  return findings;
};
