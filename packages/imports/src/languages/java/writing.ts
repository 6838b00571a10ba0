// Changes the imports of a Java file, and keeps them in order if they were.
import type { Import } from "@multiedit/syntax";
import { Doc, type Splice } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { deletion, insertion, insertionBelow, removalsOf, standsAlone } from "../../writing/lines.ts";

/** `name` is dotted, and may end in a star. */
export interface Wanted {
  readonly name: string;
  readonly isStatic?: boolean;
}

/** Changes to one file as it is now. `splices` lie outside its imports. */
export interface FileChanges {
  readonly splices?: readonly Splice[];
  readonly added?: readonly Wanted[];
  readonly removed?: readonly Import[];
}

/** An import's dotted name, with its star. */
export const nameOf = ({ module, imported }: Import): string => (imported === "*" ? `${module}.*` : module);

const rowOf = ({ name, isStatic }: Wanted) => `import ${isStatic ? "static " : ""}${name};`;
const rootOf = (name: string) => name.split(".")[0];

/** Puts an import in order among those most like it. Undefined if the file has none of its kind, static or not. */
function amongPeers({ doc, imports }: SourceFile, wanted: Wanted): Splice | undefined {
  const alike = imports.filter((item) => Boolean(item.isStatic) === Boolean(wanted.isStatic));
  const ofSameRoot = alike.filter(({ module }) => rootOf(module) === rootOf(wanted.name));
  const peers = ofSameRoot.length > 0 ? ofSameRoot : alike;
  if (peers.length === 0) return undefined;
  const previous = peers.findLast((item) => nameOf(item) < wanted.name);
  if (!previous) return insertion(peers[0].from, `${rowOf(wanted)}\n`);
  if (standsAlone(doc, previous)) return insertionBelow(doc, previous.to, rowOf(wanted));
  return insertion(previous.to, ` ${rowOf(wanted)}`);
}

/** Puts rows below the package line and all imports, as a group of their own. */
function newGroup({ doc, bindings: { bodyStart } }: SourceFile, rows: readonly string[]): Splice {
  if (bodyStart === 0) return insertion(0, `${rows.join("\n")}\n\n`);
  const restOfLine = doc.text.slice(bodyStart, doc.startOf(doc.lineAt(bodyStart) + 1));
  const isLastOnLine = /^\s*(\/\/.*)?\n/.test(restOfLine);
  return isLastOnLine
    ? insertionBelow(doc, bodyStart, `\n${rows.join("\n")}`)
    : insertion(bodyStart, ` ${rows.join(" ")}`);
}

function additions(file: SourceFile, added: readonly Wanted[]): Splice[] {
  const byRow = new Map(added.map((wanted) => [rowOf(wanted), wanted]));
  for (const item of file.imports) byRow.delete(rowOf({ name: nameOf(item), isStatic: item.isStatic }));
  const splices: Splice[] = [];
  const peerless: string[] = [];
  for (const [row, wanted] of [...byRow].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const splice = amongPeers(file, wanted);
    if (splice) splices.push(splice);
    else peerless.push(row);
  }
  return peerless.length > 0 ? [...splices, newGroup(file, peerless)] : splices;
}

/** Imports are added before others are taken out, so that they can take their place in a group. */
export async function changeFile(project: Project, file: SourceFile, changes: FileChanges): Promise<void> {
  const { splices = [], added = [], removed = [] } = changes;
  const change = await project.splice(file.path, [...splices, ...additions(file, added)]);
  const doc = new Doc(change.apply(file.text));
  const spans = removed.map(({ from, to }) => {
    const start = change.map(from, "right") as number;
    return { from: start, to: start + to - from };
  });
  const { alone = [], sharing = [] } = Object.groupBy(spans, (span) => (standsAlone(doc, span) ? "alone" : "sharing"));
  const lines = alone.map((span) => doc.linesAt(span));
  await project.splice(file.path, [...removalsOf(doc, lines), ...sharing.map(deletion)]);
}
