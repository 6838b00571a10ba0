// Deletes, moves and replaces symbols of real code, and lets each language's own parser compare the rest.
import { memoryFiles, planEdit } from "@multiedit/planner";
import { Syntax } from "@multiedit/syntax";
import { Doc, distinctName, symbolsNamed } from "@multiedit/text";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { JUDGES } from "./judges/index.ts";

const syntax = new Syntax();
afterAll(() => syntax.close());
const outline = syntax.outline.bind(syntax);
const CASES = Number(process.env.FC_SYMBOLS ?? 150);
const MARK = "Zq9";

/** The symbols of a file that the judge knows too, each with the judge's records of it. */
async function symbolsOf(path, { text, records }) {
  const { symbols } = await outline(path, text);
  return symbols.flatMap((symbol) => {
    const name = symbol.kind === "impl" ? "impl" : symbol.names.at(-1);
    const own = records.filter(
      ([names, first, last]) => names.at(-1) === name && first <= symbol.to && symbol.nameLine < last,
    );
    const depth = own[0]?.[0].length;
    if (depth !== symbol.depth + 1 || symbol.isLocal) return [];
    const tops = own.filter(([names]) => names.length === depth);
    const inner = records.filter(
      ([names, first, last]) => names.length > depth && tops.some((top) => top[1] <= first && last <= top[2]),
    );
    const selector = distinctName(symbol, symbols);
    const holder = symbols.findLast((other) => other.depth === symbol.depth - 1 && other.from <= symbol.from);
    return {
      symbol,
      selector,
      tops,
      holder,
      taken: [...tops, ...inner],
      isTie: symbolsNamed(symbols, selector).length > 1,
    };
  });
}

/** One step on `chosen`, with the records that should leave and those that should arrive. */
function stepFor(kind, [a, b], { text }, chosen, sibling) {
  const { symbol, selector, taken } = chosen;
  const source = { path: a, symbol: selector, move: true };
  if (kind === "delete") return { step: { path: a, symbol: selector, action: "delete" }, gone: taken };
  if (kind === "away" && symbol.depth === 0) return { step: { path: b, source }, gone: taken, moved: taken };
  if (kind !== "replace" && sibling)
    return { step: { path: a, symbol: sibling.selector, action: kind === "before" ? "before" : "after", source } };
  // As a model would write it: without the comment, the decorators and the `export`. The name gets a mark.
  const doc = new Doc(text);
  const code = text.slice(symbol.head, doc.startOf(symbol.to)).replace(/^export (default )?/gm, "");
  const name = symbol.names.at(-1);
  const isRenamed =
    /^\w+$/.test(name) &&
    !symbol.parts &&
    !/^(constructor|_)$/.test(name) &&
    symbol.names.at(-2) !== name &&
    taken.length === 1;
  const marked = isRenamed ? code.replace(new RegExp(`\\b${name}\\b`), name + MARK) : code;
  return { step: { path: a, symbol: selector, new: /^\s*/.exec(doc.line(doc.lineAt(symbol.head)))[0] + marked } };
}

const prints = (records) => records.map(([names, , , print]) => `${names.join(".")} ${print}`.replaceAll(MARK, ""));
function without(all, some) {
  const left = Map.groupBy(some, (print) => print);
  return all.filter((print) => !left.get(print)?.pop());
}

for (const [language, { extension, files, judge }] of Object.entries(JUDGES))
  test.runIf(files)(
    `every other declaration of real ${language} stays as it was`,
    async () => {
      const paths = [`a${extension}`, `b${extension}`];
      const usable = files().filter(([, text]) => text.length < 60_000 && !text.includes("\r"));
      const picked = await fc.sample(fc.noBias(fc.constantFrom(...usable)), { numRuns: Math.ceil(CASES / 2) });
      const judged = judge(picked.map(([, text]) => text));
      const pool = [];
      for (const [n, [name, text]] of picked.entries()) {
        const file = { name, text, records: judged[n] };
        const symbols = file.records ? await symbolsOf(paths[0], file) : [];
        for (const chosen of symbols) pool.push({ file, chosen, symbols });
      }

      const counts = { applied: 0, refused: 0, ties: 0, boundToGroup: 0, taken: 0 };
      const done = [];
      const refusals = [];
      const any = fc.noBias(fc.nat({ max: pool.length - 1 }));
      const kinds = fc.noBias(fc.constantFrom("delete", "replace", "before", "after", "away"));
      for (const [first, second, kind] of await fc.sample(fc.tuple(any, any, kinds), { numRuns: 2 * CASES })) {
        if (counts.applied + counts.refused === CASES) break;
        const { file, chosen, symbols } = pool[first];
        const { file: other } = pool[second];
        if (chosen.isTie) counts.ties++;
        if (chosen.isTie || other.name === file.name) continue;
        const siblings = symbols.filter((own) => own !== chosen && own.holder === chosen.holder && !own.isTie);
        const { step, gone = [], moved = [] } = stepFor(kind, paths, file, chosen, siblings[second % siblings.length]);
        const before = [file.text, other.text];
        const disk = memoryFiles(Object.fromEntries(paths.map((path, n) => [path, before[n]])));
        const plan = await planEdit({ edits: [step], literal: true }, { files: disk, outline });
        const after = paths.map((path, n) => plan.files?.find(({ name }) => name === path)?.after.text ?? before[n]);
        const verdicts = await Promise.all(
          paths.map((path, n) => after[n] !== before[n] && syntax.check(path, before[n], after[n])),
        );
        const [failure] =
          plan.failures ?? verdicts.filter(({ status }) => status === "broken").map(() => ({ reason: "gate" }));
        const about = `${file.name} ${chosen.selector} ${kind} ${step.symbol ?? other.name}`;
        // A Go constant that counts by iota cannot move or go, and no member can join a group of another kind.
        const isBound = failure?.reason === "go-group" || failure?.why === "value";
        // Nor can a symbol move into a file in which, as the judge confirms, its name is taken.
        const hasName = other.records.some(([names]) => names.join(".") === chosen.symbol.names.join("."));
        const isTaken = failure?.why === "hides" && moved.length > 0 && hasName;
        counts[isBound ? "boundToGroup" : isTaken ? "taken" : failure ? "refused" : "applied"]++;
        if (failure) refusals.push({ why: [failure.reason, failure.why].filter(Boolean).join(" "), about });
        else
          done.push({
            about,
            after,
            expected: [without(prints(file.records), prints(gone)), prints([...other.records, ...moved])],
            isAway: moved.length > 0,
          });
      }

      const results = judge(done.flatMap(({ after, isAway }) => after.slice(0, isAway ? 2 : 1)));
      const wrong = done.flatMap(({ about, expected, isAway }) =>
        results.splice(0, isAway ? 2 : 1).flatMap((records, n) => {
          const [lost, added] = records
            ? [without(expected[n], prints(records)), without(prints(records), expected[n])]
            : [["does not parse"], []];
          return lost.length + added.length > 0
            ? { about, lost: lost[0]?.slice(0, 300), added: added[0]?.slice(0, 300) }
            : [];
        }),
      );
      const reasons = Object.entries(Object.groupBy(refusals, ({ why }) => why));
      console.log(
        language,
        counts,
        { wrong: wrong.length },
        reasons.map(
          ([why, own]) =>
            `${own.length} ${why}: ${own
              .slice(0, 4)
              .map(({ about }) => about)
              .join("; ")}`,
        ),
      );
      expect(wrong.slice(0, 10)).toEqual([]);
      expect(counts.applied + counts.refused).toBe(CASES);
      // A small sample has more noise than the rate itself.
      expect(counts.refused).toBeLessThanOrEqual(CASES * (CASES >= 2000 ? 0.02 : 0.06));
    },
    3_600_000,
  );
