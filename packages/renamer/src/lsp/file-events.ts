import type { FileEvent } from "vscode-languageserver-protocol";
import { uriOf } from "./documents.ts";

const CREATED = 1;
const CHANGED = 2;
const DELETED = 3;

/** For each path, a text that differs whenever the file has been written. */
export type Stamps = ReadonlyMap<string, string>;

/** What a server must be told of the files, from two looks at them. */
export function fileEvents(before: Stamps, after: Stamps): FileEvent[] {
  const events: FileEvent[] = [];
  for (const [path, stamp] of before) {
    if (!after.has(path)) events.push({ uri: uriOf(path), type: DELETED });
    else if (after.get(path) !== stamp) events.push({ uri: uriOf(path), type: CHANGED });
  }
  for (const path of after.keys()) {
    if (!before.has(path)) events.push({ uri: uriOf(path), type: CREATED });
  }
  return events;
}
