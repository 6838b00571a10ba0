import { expect, test } from "vitest";
import { open } from "./setup.ts";

const settings = { review: true };
const step = { path: "f", old: "k", new: "j", count: "all" };

test.each([
  ["other lines", "top\nk\n", 1],
  ["lines that the step then changes too", "k\nk\n", 2],
])(
  "if %s are written during the review, the person is asked as often as the change differs",
  async (_, theirs, times) => {
    const t = await open({ f: "k\n" }, { settings });
    const shown = [];
    const review = async ({ files }) => {
      if (shown.push(files[0].diff) === 1) t.write({ f: theirs });
      return { isAccepted: true };
    };
    await t.edit(step, { review });
    expect([shown.length, t.tree().f]).toEqual([times, theirs.replaceAll("k", "j")]);
  },
);

test("no lock is held during a review, an undo is reviewed too, and a dry run is not", async () => {
  const stateFolder = (await open({})).cwd;
  const t = await open({ f: "k\n" }, { settings, stateFolder });
  const other = await open(t.cwd, { stateFolder });
  await t.edit(step, { review: async () => ({ isAccepted: (await other.edit({ path: "g", new: "" })).ok }) });
  expect(
    (await t.editor.undo(undefined, { review: async () => ({ isAccepted: false, reason: "keep it" }) })).text,
  ).toMatch(/E_BLOCKED.*keep it/);
  expect([(await t.edit({ edits: [{ path: "h", new: "" }], dryRun: true })).ok, t.tree()]).toEqual([
    true,
    { f: "j\n", g: "" },
  ]);
});
