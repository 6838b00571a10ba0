import { expect, test } from "vitest";
import { memoryFiles, planEdit } from "../src/index.ts";

test.each([
  ["old", (n) => ({ old: `item ${n};`, new: `item ${n + 1}!` })],
  ["oldText", (n) => ({ oldText: `item ${n};`, newText: `item ${n + 1}!` })],
  ["from", (n) => ({ from: `item ${n};`, new: `item ${n + 1}!` })],
])("many `%s` steps on one file land, and still see a second match", async (_, step) => {
  const lines = Array.from({ length: 3000 }, (_, n) => n);
  const files = memoryFiles({ f: lines.map((n) => `item ${n};`).join("\n") });
  const edits = lines.map((n) => ({ path: "f", ...step((n * 7) % 3000) }));
  const plan = await planEdit({ edits }, { files });
  expect(plan.files[0].after.text).toBe(lines.map((n) => `item ${n + 1}!`).join("\n"));

  const twin = [
    { path: "f", old: "item 5!", new: "item 2999!" },
    { path: "f", old: "item 2999!", new: "x" },
    { path: "f", old: "item 3000!\n", new: "x" },
  ];
  const { failures } = await planEdit({ edits: [...edits, ...twin] }, { files, matching: { allowFuzzy: false } });
  expect(failures).toMatchObject([{ code: "E_COUNT", found: 2 }, { code: "E_NOT_FOUND" }]);
});

test.each([{ glob: `${"*a".repeat(30)}*b` }, { glob: "*", exclude: [`${"*a".repeat(30)}*b`] }])(
  "a glob that would run without end is refused: %j",
  async (scope) => {
    const files = memoryFiles({ ["a".repeat(250)]: "x\n" });
    const { failures } = await planEdit({ edits: [{ ...scope, old: "x", new: "y" }] }, { files });
    expect(failures).toMatchObject([{ step: 1, code: expect.stringMatching(/E_LIMIT|E_BAD_REQUEST/) }]);
  },
);
