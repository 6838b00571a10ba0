// Reads the rows that grep and its kin print.
import { comparable, type Open, pathReadings, type Row, type TextFile } from "./opener.ts";
import { type Stream, streamOf } from "./stream.ts";

interface Search {
  readonly numbered: boolean;
  /** What rows without a path came from. */
  readonly input?: Stream;
  readonly cwd: string;
  readonly open: Open;
}

/** One line of output, as a line of a stream: at `index`, or somewhere with this text. */
interface Hit {
  readonly stream: Stream;
  readonly text: string;
  readonly index?: number;
}

const textAt = (stream: Stream, index: number) => comparable(stream.at(index).text).replace(/\n$/, "");

/** Reads as many of `lines` as can be a search's output. Undefined when one could be either of two lines of a file. */
export async function searchRows(
  lines: readonly string[],
  search: Search,
): Promise<{ rows: Row[]; used: number } | undefined> {
  const streams = new Map<TextFile, Stream>();
  const contents = new Map<Stream, Set<string>>();
  const holds = ({ stream, text, index }: Hit) => {
    if (index !== undefined) return index >= 0 && index < stream.length && textAt(stream, index) === text;
    const known = contents.get(stream) ?? new Set(Array.from({ length: stream.length }, (_, n) => textAt(stream, n)));
    contents.set(stream, known);
    return known.has(text);
  };
  const hitOf = async (line: string): Promise<Hit | undefined> => {
    const label = /^(\d+)[:-]/.exec(line);
    const bare = search.numbered
      ? label && { text: line.slice(label[0].length), index: Number(label[1]) - 1 }
      : { text: line };
    if (search.input && bare && holds({ stream: search.input, ...bare })) return { stream: search.input, ...bare };
    const colon = line.indexOf(":");
    const unnumbered = colon > 0 ? [{ name: line.slice(0, colon), text: line.slice(colon + 1), line: undefined }] : [];
    const readings = search.numbered ? pathReadings(line) : unnumbered;
    for (const { name, text, line: index } of readings) {
      const file = await search.open(search.cwd, name);
      if (!file) continue;
      const hit = { stream: streams.get(file) ?? streamOf(file), text, index };
      streams.set(file, hit.stream);
      if (holds(hit)) return hit;
    }
    return undefined;
  };

  const hits: Hit[] = [];
  let used = 0;
  for (; used < lines.length; used++) {
    const hit = await hitOf(lines[used]);
    if (hit) hits.push(hit);
    else if (lines[used] !== "--") break;
  }
  const rows: Row[] = [];
  for (const [stream, hitsInStream] of Map.groupBy(hits, (hit) => hit.stream)) {
    const indices = search.numbered
      ? hitsInStream.map(({ index }) => index as number)
      : onlyPossibleLines(stream, hitsInStream);
    if (!indices) return undefined;
    for (const index of indices) {
      const { row } = stream.at(index);
      if (row) rows.push(row);
    }
  }
  return { rows, used };
}

/** Which lines unnumbered hits are, if there is only one way: matching them from the top and from the bottom must agree. */
function onlyPossibleLines(stream: Stream, hits: readonly Hit[]): number[] | undefined {
  const scan = (wanted: readonly Hit[], start: number, step: number) => {
    const indices: number[] = [];
    for (let index = start; index >= 0 && index < stream.length && indices.length < wanted.length; index += step) {
      if (textAt(stream, index) === wanted[indices.length].text) indices.push(index);
    }
    return indices;
  };
  const down = scan(hits, 0, 1);
  const up = scan(hits.toReversed(), stream.length - 1, -1).reverse();
  return down.length === hits.length && down.every((index, n) => index === up[n]) ? down : undefined;
}
