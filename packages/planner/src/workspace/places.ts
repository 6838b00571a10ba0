// Where a step wrote what its author cannot foresee. Places follow later steps, so that a result can show them.

import type { WorkingText } from "@multiedit/text";
import { Change, type Landed, type Span, type Splice } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";

/** A result has no room for the places of later steps. */
export const MAX_SHOWN_STEPS = 50;
const MAX_EXAMINED = 20_000;
const MAX_LEAD = 400;

/** Whole lines of a file's present text, as offsets. */
export interface Place extends Span {
  readonly step: number;
  /** `range`: they were given by their ends. `sample`: one of a pattern's or a loose match's. `landed`: from a `source`.
   * `amended`: an amender rewrote them. */
  readonly role: "range" | "sample" | "landed" | "amended";
  readonly source?: Landed["source"];
  /** The lines that stood there before the step. */
  readonly was: string;
  /** Where those are in the text on disk, in lines. */
  readonly onDisk?: Span;
}

/** What one step is about to do to one file. */
interface Splicing {
  readonly file: { readonly path: string; readonly content: WorkingText };
  readonly splices: readonly Splice[];
}

/** The place that some lines will be once the splices are applied. */
export function placeOf(
  { file: { content }, splices }: Splicing,
  lines: Span,
  step: number,
  role: Place["role"],
): Place {
  const origin = content.log.origin(lines);
  const onDisk = origin.from < origin.to ? content.base.linesAt(origin) : undefined;
  const span = new Change(content.length, splices).mapSpan(lines, { takesEdges: true });
  return { ...span, step, role, onDisk, was: content.slice(lines.from, lines.to) };
}

/** Whether an offset lies in a comment, a string or code, going by what stands before it on its line. */
function kindAt({ path, content }: Splicing["file"], offset: number): string {
  const before = content.slice(Math.max(0, offset - MAX_LEAD), offset);
  const open = before.slice(before.lastIndexOf("\n") + 1).replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g, "");
  if (open.includes(languageOf(path).comment) || /^\s*\/?\*/.test(open)) return "comment";
  return /["'`]/.test(open) ? "string" : "code";
}

/** The lines of a step's first change in code, of its first in a string, and of its first in a comment. */
export function samplesOf<S extends Splicing>(all: readonly S[]): Map<S, Span[]> {
  const kinds = new Set<string>();
  const samples = new Map<S, Span[]>();
  let examined = 0;
  for (const splicing of all) {
    const { content } = splicing.file;
    for (const { from, to, insert } of splicing.splices) {
      if (examined++ > MAX_EXAMINED) return samples;
      const kind = kindAt(splicing.file, from);
      if (kinds.has(kind) || insert.trim() === content.slice(from, to).trim()) continue;
      kinds.add(kind);
      const lines = from < content.length ? content.wholeLines({ from, to: Math.max(to, from + 1) }) : { from, to };
      samples.set(splicing, [...(samples.get(splicing) ?? []), lines]);
    }
  }
  return samples;
}
