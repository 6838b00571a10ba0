// Stores that earlier releases wrote, by running those releases.
import { spawnSync } from "node:child_process";
import { chmodSync, linkSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  anchorsIn,
  checkOut,
  hasCommit,
  RELEASES,
  REPOSITORY,
  readTree,
  workspace,
  writeTree,
} from "@multiedit/testkit";
import { describe, expect, test } from "vitest";

describe.each(Object.entries(RELEASES).filter(([, commit]) => hasCommit(commit)))(
  "a store of format %s",
  (format, commit) => {
    const release = checkOut(commit);
    const cli = (root, { cwd, state }, args, request) =>
      spawnSync(process.execPath, [join(root, "apps/cli/src/main.ts"), ...args], {
        cwd,
        env: { PATH: process.env.PATH, PI_MULTIEDIT_STATE_DIR: state },
        encoding: "utf8",
        input: request && JSON.stringify(request),
      });

    test("keeps its views and its undo history", () => {
      const before = { f: "a\nb\n", g: "1\n", "run.sh": "x\n" };
      const place = { cwd: workspace(before), state: workspace() };
      chmodSync(join(place.cwd, "run.sh"), 0o755);
      const from = anchorsIn(cli(release, place, ["read", "f"]).stdout)[2];
      const edits = [
        { path: "g", old: "1", new: "2" },
        { path: "bin/run.sh", source: { path: "run.sh", move: true } },
      ];
      expect(cli(release, place, ["edit"], { edits })).toMatchObject({ status: 0, stderr: "" });
      expect(cli(REPOSITORY, place, ["trust"])).toMatchObject({ status: 0, stderr: "" });
      writeTree(place.cwd, { f: "top\na\nb\n" });
      cli(REPOSITORY, place, ["edit"], { path: "f", from, new: "B" });
      expect(readTree(place.cwd).f).toBe("top\na\nB\n");
      for (const _ of [1, 2]) expect(cli(REPOSITORY, place, ["undo"])).toMatchObject({ status: 0, stderr: "" });
      expect(readTree(place.cwd)).toEqual({ ...before, f: "top\na\nb\n" });
      expect(["run.sh"].map((name) => statSync(join(place.cwd, name)).mode & 0o777)).toEqual([0o755]);
      expect(statSync(join(place.state, "store.db")).mode & 0o777).toBe(0o600);
    });

    const OLD = {
      "a.txt": "a1",
      "linked.txt": "linked one",
      "twin.txt": "linked one",
      "gone.sh": "gone",
      "empty.txt": "",
    };

    /** The release's own scenario, killed at a call. Undefined if it ends before that one. */
    function killedAt(call) {
      const { "twin.txt": _, ...files } = OLD;
      const place = { cwd: workspace(files), state: workspace() };
      linkSync(join(place.cwd, "linked.txt"), join(place.cwd, "twin.txt"));
      const victim = join(release, "packages/committer/test/victim.ts");
      return spawnSync(process.execPath, [victim, "commit", place.cwd, place.state, call]).signal ? place : undefined;
    }

    // From format 2 on, nothing is unlinked until the commit has happened.
    test.each(["chmod", "rename", "truncate", "retire", ...(format === "1" ? ["unlink"] : [])])(
      "has a commit that was killed at %s rolled back",
      (call) => {
        const place = killedAt(call);
        expect(cli(REPOSITORY, place, ["read", "a.txt"]).stderr).toMatch(/rolled back an interrupted edit/);
        expect(readTree(place.cwd)).toEqual(OLD);
      },
    );

    test("does not have a person's redo taken for its own work", async () => {
      const place = killedAt("rename");
      await sleep(20);
      writeTree(place.cwd, { "a.txt": "a2", "empty.txt": "filled" });
      cli(REPOSITORY, place, ["read", "a.txt"]);
      expect(readTree(place.cwd)).toEqual({ ...OLD, "a.txt": "a2", "empty.txt": "filled" });
    });
  },
);
