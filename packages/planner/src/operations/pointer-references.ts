// Finds the `$ref`s that lead to a key which has been renamed, as JSON Schema and OpenAPI write them.
import { basename } from "node:path";
import { displayPath } from "@multiedit/files";
import { Doc, few, wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { OpenFiles } from "../workspace/open-files.ts";
import { projectTexts } from "../workspace/project-texts.ts";
import type { WorkingFile } from "../workspace/working-file.ts";

const MAX_NAMED = 5;

/** Words for the places that still refer to a pointer of a file, if there are any. */
export async function referencesTo(open: OpenFiles, file: WorkingFile, pointer: string): Promise<string | undefined> {
  const fragments = [...new Set([`#${pointer}`, `#${encodeURI(pointer)}`])];
  const fromOutside = fragments.map((fragment) => basename(file.path) + fragment);
  const isOtherData = (path: string) => path !== file.path && ["json", "yaml"].includes(languageOf(path).family);
  const others = await projectTexts(open).find(fromOutside, isOtherData);

  const places: string[] = [];
  for (const { path, text } of [{ path: file.path, text: file.content.text }, ...others]) {
    const spellings =
      path === file.path ? fragments.flatMap((fragment) => [`"${fragment}`, `'${fragment}`]) : fromOutside;
    const doc = new Doc(text);
    for (const at of spellings.flatMap((spelled) => wholeWords(text, spelled)))
      places.push(`${displayPath(open.cwd, path)}:${doc.lineAt(at) + 1}`);
  }
  return places.length > 0 ? `#${pointer} is still referred to at ${few([...new Set(places)], MAX_NAMED)}` : undefined;
}
