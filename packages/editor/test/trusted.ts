import { spawnSync } from "node:child_process";
import { readTree, workspace, writeTree } from "@multiedit/testkit";
import { expect, onTestFinished } from "vitest";
import { openWorkspace } from "../src/index.ts";

/** A workspace with its formatters and servers, whose code may run unless `settings` say otherwise. */
export async function trusted(files, settings = {}) {
  const cwd = typeof files === "string" ? files : workspace(files, { git: true });
  const notices = [];
  const { editor, close } = await openWorkspace(cwd, {
    stateFolder: workspace(),
    settings: () => ({ runProjectCode: "always", checkSeconds: 120, ...settings }),
    onNotice: (notice) => notices.push(notice),
  });
  onTestFinished(close);
  const edit = (steps, call) => editor.edit(steps.edits ? steps : { edits: [steps].flat() }, call);
  return {
    ...{ cwd, editor, edit, notices, close },
    write: (changes) => writeTree(cwd, changes),
    run(command, ...args) {
      const { stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
      if (error) throw error;
      return stdout + stderr;
    },
    async applied(steps, expected = {}) {
      const outcome = await edit(steps);
      expect(outcome.text).toMatch(/^Applied/);
      expect(readTree(cwd)).toMatchObject(expected);
      return outcome;
    },
    async tried(steps, pattern) {
      expect((await edit({ edits: [steps].flat(), dryRun: true })).text).toMatch(pattern);
    },
  };
}
