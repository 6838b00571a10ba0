// The amender that formats each new file, and each that its formatter would have left unchanged before the call.
import { dirname, extname } from "node:path";
import { displayPath } from "@multiedit/files";
import { Doc, type Formatted, type Formatter, few, splicesBetween, stored } from "@multiedit/text";
import type { SteppedChange } from "../planned-file.ts";
import { type Amender, amended } from "./amender.ts";

/** So many files are formatted at a time. */
const WIDTH = 4;
/** Some formatters change their own output once more. */
const MAX_ROUNDS = 3;

/** Whether two texts have nearly the same letters and digits, as a text and its layout do. */
function isAlike(a: string, b: string): boolean {
  const surplus = new Map<string, number>();
  let size = 0;
  for (const [n, text] of [a, b].entries())
    for (const [char] of text.toLowerCase().matchAll(/[\p{L}\p{N}]/gu)) {
      surplus.set(char, (surplus.get(char) ?? 0) + (n === 0 ? 1 : -1));
      size += 1 - n;
    }
  const distance = [...surplus.values()].reduce((sum, count) => sum + Math.abs(count), 0);
  return distance <= Math.min(size / 2, 40 + size / 50);
}

/** A file's text as its formatter wants it, or as it is if the file was never formatted. */
async function layOut({ path, before, after, origin }: SteppedChange, formatter: Formatter): Promise<Formatted> {
  const [old, { raw }] = [(origin?.doc ?? before)?.raw, after as Doc];
  const [was, first] = await Promise.all([old ? formatter.format(path, old) : undefined, formatter.format(path, raw)]);
  if (was && "failure" in was) return was;
  if (was && was.text !== old) return { text: raw };
  let [text, next] = [raw, first];
  for (let round = 0; "text" in next && next.text !== text; round++) {
    if (round === MAX_ROUNDS || !isAlike(raw, next.text)) return { failure: "gave another text" };
    [text, next] = [next.text, await formatter.format(path, next.text)];
  }
  return next;
}

/** See `index.ts`. A formatter that fails is passed over. */
export const format: Amender = async (change, { request, options: { formatterFor }, open }) => {
  if (request.literal || request.isPatch || !formatterFor) return {};
  const waiting = change.files.filter(
    ({ before, after, origin, hasOwnBytes }) =>
      after && !after.kind && after === stored(after) && !hasOwnBytes && after.text !== (origin?.doc ?? before)?.text,
  );
  const formatters = new Map<string, Promise<Formatter | undefined>>();
  const stopped = new Set<string>();
  const results = new Map<SteppedChange, { words: string; file?: SteppedChange }>();
  async function formatOne(own: SteppedChange): Promise<void> {
    const { path } = own;
    const [key, after] = [`${dirname(path)}\0${extname(path) || path}`, own.after as Doc];
    if (!formatters.has(key)) formatters.set(key, formatterFor?.(path) as Promise<Formatter | undefined>);
    const formatter = await formatters.get(key);
    if (!formatter) return;
    const { name } = formatter;
    const result: Formatted = stopped.has(name) ? { failure: "stopped" } : await layOut(own, formatter);
    if ("failure" in result) {
      if (result.failure === "stopped") stopped.add(name);
      const why = result.failure === "stopped" ? "crashed or took too long" : result.failure;
      return void results.set(own, { words: `not formatted, as ${name} ${why}:` });
    }
    if (result.text === after.raw) return;
    const { text, crlf } = Doc.of(result.text);
    const file = amended(change, path, splicesBetween(after.text, text));
    const withEndings = own.before ? file.after : new Doc(text, after.bom, crlf, after.encoding);
    results.set(own, { words: `formatted by ${name}:`, file: { ...file, after: withEndings, wasShifted: true } });
  }
  const queue = waiting.values();
  const work = async () => {
    for (const own of queue) await open.budget.yieldIfDue().then(() => formatOne(own));
  };
  await Promise.all(Array.from({ length: WIDTH }, work));
  const told = Map.groupBy(waiting, (own) => results.get(own)?.words);
  return {
    files: waiting.flatMap((own) => results.get(own)?.file ?? []),
    amendments: Array.from(told).flatMap(([words, own]) =>
      words
        ? {
            step: 0,
            text: `${words} ${few(
              own.map(({ path }) => displayPath(open.cwd, path)),
              3,
            )}`,
          }
        : [],
    ),
  };
};
