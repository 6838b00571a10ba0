// Says how a step's matches are spread over files.
import { posix } from "node:path";
import type { StepReport } from "@multiedit/planner";

/** Matches by file, as in `1 in a.md; 4 each in src/{a,b}.ts`. The rarer counts come first, and a cut is marked. */
export function countsByFile(counts: NonNullable<StepReport["counts"]>, room: number): string {
  const groups = Map.groupBy(counts, ({ name, matches }) => `${matches} ${posix.dirname(name)} ${posix.extname(name)}`);
  const parts: string[] = [];
  let [left, listed] = [room, 0];
  for (const group of [...groups.values()].sort((a, b) => a.length - b.length)) {
    const [{ name, matches }] = group;
    const [folder, extension] = [name.slice(0, name.lastIndexOf("/") + 1), posix.extname(name)];
    const stems = group.map((file) => file.name.slice(folder.length, file.name.length - extension.length));
    const named = stems.length > 1 ? `each in ${folder}{${stems}}${extension}` : `in ${name}`;
    const part = [named, `each in ${stems.length} of ${folder}*${extension}`].find(({ length }) => length + 5 <= left);
    if (!part) break;
    parts.push(`${matches} ${part}`);
    [left, listed] = [left - part.length - 5, listed + stems.length];
  }
  return [...parts, ...(listed < counts.length ? [`${counts.length - listed} more file(s)`] : [])].join("; ");
}
