import { serveModel, workspace } from "@multiedit/testkit";
import { expect, onTestFinished, test } from "vitest";
import { MULTIEDIT } from "../src/fixtures.ts";
import { runLive, runScripted } from "../src/run-task.ts";
import { TASKS } from "../src/tasks/index.ts";
import { renameFile } from "../src/tasks/rename-file.ts";
import { bash } from "../src/tasks/task.ts";
import { tokens } from "../src/tokens.ts";

test.each(TASKS)("$name comes out byte for byte, in one call", async (task) => {
  expect(await runScripted(task, MULTIEDIT)).toMatchObject({ exact: true, turns: task.ourLook ? 2 : 1, shellEdits: 0 });
});

test("the definitions and the results stay within their token budgets", async () => {
  const [, ...ours] = (await tokens()).rows;
  expect(ours).toHaveLength(4);
  expect(ours.filter(([, count, ceiling]) => count > ceiling)).toEqual([]);
});

test("a run with --model counts only the shell calls that changed a file, and notices a wrong tree", async () => {
  const agentDir = workspace();
  const model = await serveModel(agentDir);
  onTestFinished(() => model.close());
  model.script.push([bash("ls"), ["edit", { path: "a", new: "a" }], bash("touch b; false")]);
  const result = await runLive(renameFile, MULTIEDIT, "scripted/scripted", agentDir);
  expect(result).toMatchObject({ calls: 3, shellEdits: 1, exact: false });
});
