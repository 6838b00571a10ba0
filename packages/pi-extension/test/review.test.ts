import { expect, test } from "vitest";
import { start } from "./setup.ts";

test("Apply all holds for the conversation, and cancelling rejects", async () => {
  const t = await start({}, { settings: { edit: { review: true } } });
  const dialogs = () => t.pi.records.filter(({ method }) => method === "select");
  const answered = async (path, answer) => {
    const before = dialogs().length;
    const result = t.edit({ path, new: "x\n" });
    await expect.poll(() => dialogs().length, { timeout: 20_000 }).toBe(before + 1);
    const { id, options } = dialogs().at(-1);
    t.pi.process.stdin.write(`${JSON.stringify({ type: "extension_ui_response", id, ...answer(options) })}\n`);
    return result;
  };
  expect((await answered("a", () => ({ cancelled: true }))).text).toContain("E_BLOCKED");
  await answered("b", (options) => ({ value: options[1] }));
  await t.edit({ path: "c", new: "x\n" });
  expect([Object.keys(t.tree()), dialogs().length]).toEqual([["b", "c"], 2]);
});

test("apply_patch is declared only when it is asked for and edit is there", async () => {
  const settings = { edit: { applyPatch: true } };
  const sessions = [
    await start({}),
    await start({}, { settings }),
    await start({}, { settings, args: ["--tools", "read"] }),
  ];
  const declared = await Promise.all(sessions.map(async (t) => (await t.tools()).includes("apply_patch")));
  expect(declared).toEqual([false, true, false]);
});
