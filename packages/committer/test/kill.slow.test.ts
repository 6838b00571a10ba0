import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTree } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { mayNeedRecovery } from "../src/state-folder.ts";
import { changesIn, NEW, OLD, open, prepare, recover } from "./scenario.ts";

/** Whether the process got as far as the call at which it was to die. */
function killed(job, { root, state }, at) {
  const { signal, status, stderr } = spawnSync(process.execPath, [
    join(import.meta.dirname, "victim.ts"),
    job,
    root,
    state,
    at,
  ]);
  if (!signal) expect(status, String(stderr)).toBe(0);
  return signal === "SIGKILL";
}

test("a kill at any stage of a commit leaves the tree old, or past the commit point new", async () => {
  const outcomes = [];
  for (let place = prepare(); killed("commit", place, outcomes.length + 1); place = prepare()) {
    await recover(place);
    outcomes.push(readTree(place.root));
  }
  expect(outcomes.length).toBeGreaterThan(20);
  // Past the commit point, the deleted file and the marker are still to be removed.
  expect(outcomes).toEqual([...Array(outcomes.length - 2).fill(OLD), NEW, NEW]);
});

test("a kill at any stage of recovery is recovered from", async () => {
  let stage = 0;
  for (let died = true; died; ) {
    const place = prepare();
    killed("commit", place, "retire");
    expect([readTree(place.root), mayNeedRecovery(place.state)]).toMatchObject([NEW, true]);
    died = killed("recover", place, ++stage);
    await recover(place);
    expect(readTree(place.root)).toEqual(OLD);
    expect(statSync(join(place.root, "gone.sh")).mode & 0o777).toBe(0o751);
  }
  expect(stage).toBeGreaterThan(20);
});

test("a file changed after the kill is left alone, and named", async () => {
  const place = prepare();
  killed("commit", place, "retire");
  writeFileSync(join(place.root, "a.txt"), "theirs");
  expect((await recover(place))[0].leftAlone).toEqual([join(place.root, "a.txt")]);
  expect(readTree(place.root)).toEqual({ ...OLD, "a.txt": "theirs" });
});

test("a file torn in place is restored, and what was found is kept", async () => {
  const place = prepare();
  killed("commit", place, "truncate");
  const [{ copies }] = await recover(place);
  expect(readTree(place.root)).toEqual(OLD);
  expect(copies.map((copy) => readFileSync(copy, "utf8"))).toContain("l2nked one");
});

test("recovery leaves a live commit alone", async () => {
  const place = prepare();
  const live = await open(place);
  const retire = live.store.retire;
  live.store.retire = async (...args) => {
    expect(killed("recover", place, "never")).toBe(false);
    return retire(...args);
  };
  expect((await live.committer.commit(changesIn(place.root))).status).toBe("committed");
  expect(readTree(place.root)).toEqual(NEW);
});
