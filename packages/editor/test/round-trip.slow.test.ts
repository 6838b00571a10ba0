// Moves top-level symbols of real code to another file and back. `ALL_SYMBOLS=1` takes every file.
import { memoryFiles, planEdit } from "@multiedit/planner";
import { Syntax } from "@multiedit/syntax";
import { fullName } from "@multiedit/text";
import { afterAll, expect, test } from "vitest";
import { pythonLibrary, pythonTree } from "../../syntax/test/python.ts";
import { scriptTree, typescriptFiles } from "../../syntax/test/rewrite-cases.ts";

const syntax = new Syntax();
afterAll(() => syntax.close());

const outline = syntax.outline.bind(syntax);
const some = (files, step) =>
  files.filter(([, text], n) => text.length < 30_000 && (process.env.ALL_SYMBOLS || n % step === 0));

test.each([
  ["py", () => some(pythonLibrary(), 40), pythonTree],
  ["ts", () => some(typescriptFiles(), 12), scriptTree],
])(
  "a symbol of a real .%s file comes back to the same tree",
  async (type, files, treeOf) => {
    const home = `a.${type}`;
    const away = `b.${type}`;
    const counts = { moved: 0, sameBytes: 0 };
    const wrong = [];
    for (const [file, text] of files()) {
      const { symbols } = await outline(home, text);
      const lines = text.split("\n");
      const isUsable = (symbol) =>
        symbol?.depth === 0 &&
        !symbol.flaw &&
        /^\S/.test(lines[symbol.codeLine]) &&
        symbols.filter((other) => fullName(other) === fullName(symbol)).length === 1;
      const tree = treeOf(text);
      if (tree) {
        for (const symbol of symbols.filter(isUsable)) {
          // It returns beside the symbol above or below, if only comments lie between.
          const touch = (a, b) =>
            a.to <= b.from && lines.slice(a.to, b.from).every((line) => /^(#|\/\/|\s*$)/.test(line));
          const neighbour = symbols.find((other) => (touch(other, symbol) || touch(symbol, other)) && isUsable(other));
          if (!neighbour) continue;
          const take = (path) => ({ path, symbol: fullName(symbol), move: true });
          const action = neighbour.from < symbol.from ? "after" : "before";
          const edits = [
            { path: away, source: take(home) },
            { path: home, symbol: fullName(neighbour), action, source: take(away) },
          ];
          const plan = await planEdit({ edits }, { files: memoryFiles({ [`/${home}`]: text }), outline });
          const result = plan.files?.find(({ name }) => name === home)?.after.text ?? text;
          counts.moved++;
          if (!plan.ok || (result !== text && treeOf(result) !== tree))
            wrong.push([file, fullName(symbol), plan.failures?.[0].reason]);
          else if (result === text) counts.sameBytes++;
        }
      }
    }
    console.log(type, counts, { wrong: wrong.length });
    expect(wrong.slice(0, 10)).toEqual([]);
    expect(counts.moved).toBeGreaterThan(20);
  },
  1_800_000,
);
