// pi's single-file binary runs on Bun, with another SQLite driver, process module and regex engine.
import { rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePi, runMainJob, sampleProject, workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { start } from "./setup.ts";

const bin = compilePi();

test("the main job lands, and is undone after a restart under Node", async () => {
  const place = { cwd: sampleProject(), home: workspace() };
  const t = await start({}, { bin, ...place });
  const before = t.tree();
  const { result } = await runMainJob(t.pi);
  expect(result.text).toMatch(/^Applied 4 step\(s\) to 4 file\(s\); re-read from disk: identical; syntax: ok \(4 file/);
  expect([t.notices(), t.pi.stderr]).toEqual([[], ""]);
  await t.pi.close();
  const onNode = await start({}, { ...place, args: ["-c"] });
  expect([(await onNode.pi.call("undo_last_edit", {})).ok, t.tree()]).toEqual([true, before]);
});

test("the gate, ast and regex work, and a runaway regex is refused", async () => {
  const t = await start({ "a.py": "f(1)\n", digits: `${"9".repeat(60)}x`, letters: "abc".repeat(1500) }, { bin });
  expect((await t.edit({ path: "a.py", old: ")", new: "" })).text).toMatch(/E_SYNTAX/);
  // The engine gives up on the first in silence, and never ends on the second.
  for (const [path, regex] of [
    ["digits", "(\\d+)*y|x"],
    ["letters", "a.*b.*c.*d"],
  ])
    expect((await t.edit({ path, regex, new: "" })).text).toMatch(/E_LIMIT/);
  await t.edit({ path: "a.py", ast: "f($A)", new: "g($A)" }, { path: "a.py", regex: "\\d\\)\\n$", new: "2)\n" });
  expect(t.tree()["a.py"]).toBe("g(2)\n");
});

test("a kill is recovered from", async () => {
  const files = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`f${n}`, "old\n"]));
  const t = await start(files, { bin });
  const watcher = watch(t.cwd, (_, name) => name === "f0" && t.pi.process.kill("SIGKILL"));
  await expect(t.edit({ glob: "*", old: "old", new: "new", count: 400 })).rejects.toThrow(/pi exited/);
  watcher.close();
  await t.restart();
  expect([t.tree(), t.notices()]).toEqual([files, [expect.stringMatching(/rolled back.*\n.*cp -R/)]]);
});

test("a damaged or removed store is replaced", async () => {
  const state = workspace();
  writeFileSync(join(state, "store.db"), "not a database\n".repeat(500));
  const t = await start({ f: "1" }, { bin, env: { PI_MULTIEDIT_STATE_DIR: state } });
  expect((await t.edit({ path: "f", old: "1", new: "2" })).text).toMatch(/^Applied[\s\S]*was damaged/);
  rmSync(state, { recursive: true });
  expect((await t.edit({ path: "f", old: "2", new: "3" })).text).toMatch(/^Applied[\s\S]*was removed/);
  expect([(await t.pi.call("undo_last_edit", {})).ok, t.tree()]).toEqual([true, { f: "2" }]);
  expect(await t.command("/multiedit forget")).toMatch(/^Forgot/);
});

test("it shares its locks with pi under Node", async () => {
  const shared = { cwd: workspace({ log: "" }), env: { PI_MULTIEDIT_STATE_DIR: workspace() } };
  const both = await Promise.all([start({}, shared), start({}, { ...shared, bin })]);
  const lines = (who) => Array.from({ length: 40 }, (_, n) => `${who}-${n}`);
  await Promise.all(
    both.map((t, who) =>
      t.pi.calls(lines(who).map((line) => ["edit", { path: "log", action: "after", new: `${line}\n` }])),
    ),
  );
  expect(both[0].tree().log.trim().split("\n").sort()).toEqual([...lines(0), ...lines(1)].sort());
});
