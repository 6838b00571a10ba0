// A person acts between a fault and its recovery.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTree, workspace, writeTree } from "@multiedit/testkit";
import { Doc } from "@multiedit/text";
import { expect, test } from "vitest";
import { changesIn, fault, NEW, OLD, open, prepare, recover } from "./scenario.ts";

const isTemporary = (name) => name.includes(".multiedit-");
const visible = (root) =>
  Object.fromEntries(Object.entries(readTree(root)).filter(([name]) => !isTemporary(name) && !name.endsWith("/")));
const cleanUp = (root) => {
  for (const name of readdirSync(root).filter(isTemporary)) rmSync(join(root, name));
};

function makeTree(root, tree) {
  for (const name of Object.keys(visible(root))) if (!(name in tree)) rmSync(join(root, name));
  writeTree(root, tree);
}

/** Each acts on the workspace, and gives a check for after the recovery. */
const PEOPLE = {
  "redoes the change in place": ({ root }) => {
    makeTree(root, NEW);
    return () => expect(visible(root)).toEqual(NEW);
  },
  "cleans up and redoes it as sed would": ({ root }) => {
    cleanUp(root);
    makeTree(root, NEW);
    for (const [name, text] of Object.entries(NEW)) {
      writeFileSync(join(root, "sed"), text);
      renameSync(join(root, "sed"), join(root, name));
    }
    return () => expect(visible(root)).toEqual(NEW);
  },
  "redoes it in one file": ({ root }) => {
    writeTree(root, { "a.txt": NEW["a.txt"] });
    return () => expect([{ ...OLD, "a.txt": NEW["a.txt"] }, NEW]).toContainEqual(visible(root));
  },
  "reverts it": ({ root }) => {
    makeTree(root, OLD);
    return () => expect(visible(root)).toEqual(OLD);
  },
  "writes every file anew": ({ root }) => {
    const theirs = Object.fromEntries(Object.keys({ ...OLD, ...NEW }).map((name) => [name, "theirs"]));
    makeTree(root, theirs);
    return () => expect(visible(root)).toEqual(theirs);
  },
  "changes a mode": ({ root }) => {
    chmodSync(join(root, "a.txt"), 0o600);
    return () => expect([visible(root), statSync(join(root, "a.txt")).mode & 0o777]).toEqual([OLD, 0o600]);
  },
  "commits to git what is there": ({ root }) => {
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.invalid", ...args], { cwd: root });
    for (const args of [
      ["init", "-q"],
      ["add", "--", "*.txt"],
      ["commit", "-qm", "t"],
    ])
      git(...args);
    const committed = visible(root);
    return ([report]) => {
      expect(visible(root)).toEqual(OLD);
      if (report?.replacedIn) execFileSync("cp", ["-R", `${report.replacedIn}/.`, root]);
      expect(visible(root)).toMatchObject(committed);
    };
  },
  "commits through us from another folder": async ({ root, state }) => {
    const { store, committer } = await open({ root: workspace(), state });
    // The first try meets the recovery that it sets off.
    for (let status = "conflict"; status === "conflict"; ) {
      const path = join(root, "a.txt");
      ({ status } = await committer.commit([
        { path, before: Doc.of(readFileSync(path, "utf8")), after: Doc.of(`${NEW["a.txt"]}!`) },
      ]));
    }
    store.close();
    return () => expect(visible(root)).toEqual({ ...OLD, "a.txt": `${NEW["a.txt"]}!` });
  },
};

const READS = ["lstat", "read", "readAttributes", "close", "closeLater"];

test.each(Object.keys(PEOPLE))("after a fault at any call, a person %s, and loses nothing", async (action) => {
  let chosen = 1;
  for (; ; chosen++) {
    const place = prepare();
    let calls = 0;
    // From the fault on nothing works, so the commit ends as if it had been killed there.
    const { store, committer } = await open(place, (name) => {
      if (!READS.includes(name)) calls++;
      if (calls >= chosen) throw fault("EIO");
    });
    const { status } = await committer.commit(changesIn(place.root));
    store.close();
    if (status === "committed") break;
    const check = await PEOPLE[action](place);
    check(await recover(place));
    expect(Object.keys(readTree(place.root)).filter(isTemporary)).toEqual([]);
  }
  expect(chosen).toBeGreaterThan(30);
});

test("a temporary file that cannot be removed is named, and its entry never acts on later work", async () => {
  const root = workspace({ "a.txt": "1", "sub/b.txt": "1" });
  const place = { root, state: workspace() };
  const changes = ["a.txt", "sub/b.txt"].map((name) => ({
    path: join(root, name),
    before: Doc.of("1"),
    after: Doc.of("2"),
  }));
  // As when `sub` becomes read-only once a temporary file is in it.
  const { store, committer } = await open(place, (name, [path]) => {
    const isLocked = () => readdirSync(join(root, "sub")).some(isTemporary);
    if (["open", "rename", "unlink"].includes(name) && path.includes("sub/.multiedit-") && isLocked())
      throw fault("EACCES");
  });
  expect(await committer.commit(changes)).toMatchObject({
    status: "failed",
    strays: [expect.stringContaining("sub/.multiedit-")],
  });
  expect([visible(root), store.pending()]).toEqual([{ "a.txt": "1", "sub/b.txt": "1" }, []]);
  expect((await committer.commit(changes)).status).toBe("committed");
  await committer.recover();
  expect([visible(root), store.marked()]).toEqual([{ "a.txt": "2", "sub/b.txt": "2" }, []]);
});

test("a recovery that cannot restore a file saves its original, and does not try again", async () => {
  const place = prepare();
  const isStuck = (name, [path]) => ["open", "rename"].includes(name) && /a\.txt|-1-back/.test(path);
  let ended = false;
  const first = await open(place, (name) => {
    ended ||= name === "retire";
    if (ended) throw fault("EIO");
  });
  await first.committer.commit(changesIn(place.root));
  const reports = [];
  const second = await open(
    place,
    (...call) => isStuck(...call) && assertFails(),
    (report) => reports.push(report),
  );
  await second.committer.recover();
  expect(reports[0].unrestored).toEqual([join(place.root, "a.txt")]);
  expect(readTree(reports[0].originalsIn)).toEqual({ "a.txt": OLD["a.txt"] });
  expect([await recover(place), readTree(place.root)]).toEqual([[], { ...OLD, "a.txt": NEW["a.txt"] }]);
  expect(existsSync(reports[0].originals[0])).toBe(true);
});

function assertFails() {
  throw fault("EACCES");
}
