import { serveModel, workspace } from "@multiedit/testkit";
import { expect, onTestFinished, test } from "vitest";
import { MULTIEDIT } from "../src/fixtures.ts";
import { runLive, runScripted } from "../src/run-task.ts";
import { TASKS } from "../src/tasks/index.ts";
import { renameFile } from "../src/tasks/rename-file.ts";
import { bash } from "../src/tasks/task.ts";
import { contextCost } from "../src/tokens.ts";

test.each(TASKS)("$name comes out byte for byte, in one call and fewer tokens than pi's edit", async (task) => {
  const [ours, theirs] = await Promise.all([runScripted(task, "multiedit"), runScripted(task, "tools")]);
  expect(ours).toMatchObject({ exact: true, calls: task.look.ours.length + 1, shellEdits: 0 });
  expect(theirs.exact).toBe(true);
  expect(ours.sent).toBeLessThan(theirs.sent);
  expect(ours.sent + ours.received).toBeLessThanOrEqual(1.2 * (theirs.sent + theirs.received));
});

test("the definitions and a large rename's result stay within their token budgets", async () => {
  const { definitions, rename } = await contextCost(MULTIEDIT);
  expect(definitions).toBeLessThanOrEqual(1100);
  expect(rename).toBeLessThanOrEqual(300);
});

test("a run with --model counts only the shell calls that changed a file, and notices a wrong tree", async () => {
  const agentDir = workspace();
  const model = await serveModel(agentDir);
  onTestFinished(() => model.close());
  model.script.push([bash("ls"), ["edit", { path: "a", new: "a" }], bash("touch b; false")]);
  const result = await runLive(renameFile, MULTIEDIT, "scripted/scripted", agentDir);
  expect(result).toMatchObject({ calls: 3, shellEdits: 1, exact: false });
});
