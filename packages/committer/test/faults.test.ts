import { execFileSync } from "node:child_process";
import { chownSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { memoryFiles } from "@multiedit/files";
import { readTree, workspace } from "@multiedit/testkit";
import { Doc } from "@multiedit/text";
import { expect, test } from "vitest";
import { Committer, commitThrough, Store } from "../src/index.ts";
import { changesIn, fault, NEW, OLD, open, prepare } from "./scenario.ts";

/** Runs the commit once for each of its I/O calls, and returns how many there are. */
async function atEveryCall(interfere, check) {
  for (let chosen = 1; ; chosen++) {
    const place = prepare();
    const control = new AbortController();
    let calls = 0;
    const { store, committer } = await open(place, (name) => interfere(++calls, chosen, control, name));
    const result = await committer.commit(changesIn(place.root), { signal: control.signal });
    store.close();
    if (calls < chosen) return calls;
    await check(result, place);
  }
}

function expectWhole(result, { root }) {
  expect(readTree(root)).toEqual(result.status === "committed" ? NEW : OLD);
  if (result.status !== "committed") expect(statSync(join(root, "gone.sh")).mode & 0o777).toBe(0o751);
  expect(statSync(join(root, "linked.txt")).nlink).toBe(2);
}

test.each(["EIO", "ENOSPC", "EPERM", "EBUSY"])("%s at any one call leaves the tree old or new", async (code) => {
  const statuses = new Set();
  const calls = await atEveryCall(
    (call, chosen) => {
      if (call === chosen) throw fault(code);
    },
    (result, place) => {
      statuses.add(result.status);
      expectWhole(result, place);
    },
  );
  expect(calls).toBeGreaterThan(60);
  expect(statuses).toContain("failed");
});

test("when every call fails from some point on, the next start finishes the rollback", async () => {
  await atEveryCall(
    (call, chosen) => {
      if (call >= chosen) throw fault("EIO");
    },
    async (result, place) => {
      const { store, committer } = await open(place);
      await committer.recover();
      expectWhole(result, place);
      expect(store.pending()).toEqual([]);
      store.close();
    },
  );
});

test("an abort at any call leaves the tree old or new", async () => {
  const statuses = new Set();
  await atEveryCall(
    (call, chosen, control) => call === chosen && control.abort(),
    (result, place) => {
      statuses.add(result.status);
      expectWhole(result, place);
    },
  );
  expect(statuses).toEqual(new Set(["aborted", "committed"]));
});

test("a file that refuses a rename is written in place", async () => {
  const place = prepare();
  const inode = statSync(join(place.root, "a.txt")).ino;
  const { committer } = await open(place, (name, args) => {
    if (name === "rename" && args[1].endsWith("a.txt")) throw fault("EBUSY");
  });
  expect((await committer.commit(changesIn(place.root))).status).toBe("committed");
  expect([readTree(place.root), statSync(join(place.root, "a.txt")).ino]).toEqual([NEW, inode]);
});

test("what others write during a commit is neither overwritten nor rolled back", async () => {
  const place = prepare();
  const { committer } = await open(place, (name, args) => {
    if (name !== "rename" || !args[1].endsWith("new.txt")) return;
    for (const path of ["a.txt", "empty.txt"]) writeFileSync(join(place.root, path), "theirs");
  });
  expect(await committer.commit(changesIn(place.root))).toEqual({
    status: "conflict",
    path: join(place.root, "empty.txt"),
    leftAlone: [join(place.root, "a.txt")],
    unrestored: [],
  });
  expect(readTree(place.root)).toEqual({ ...OLD, "a.txt": "theirs", "empty.txt": "theirs" });
});

const isRoot = process.getuid?.() === 0;

test.runIf(isRoot)("the owner is kept", async () => {
  const place = prepare();
  chownSync(join(place.root, "a.txt"), 1234, 5678);
  await (await open(place)).committer.commit(changesIn(place.root));
  expect(statSync(join(place.root, "a.txt"))).toMatchObject({ uid: 1234, gid: 5678, size: 2 });
});

test.for(["the workspace", "the journal too"])("a disk that is really full, under %s", async (which, { skip }) => {
  const mount = workspace();
  try {
    execFileSync("mount", ["-t", "tmpfs", "-o", "size=1m", "tmpfs", mount], { stdio: "ignore" });
  } catch {
    skip("mounting a small file system needs root");
  }
  const store = await Store.open(which === "the workspace" ? workspace() : join(mount, "state"));
  try {
    const root = join(mount, "work");
    const small = Doc.of("x".repeat(450_000));
    const large = Doc.of("y".repeat(900_000));
    const committer = new Committer({ workspace: root, store });
    await committer.commit([{ path: join(root, "a"), after: small }]);
    const result = await committer.commit([
      { path: join(root, "new/b"), after: Doc.of("b") },
      { path: join(root, "a"), before: small, after: large },
    ]);
    expect(result).toMatchObject({ status: "failed", cause: expect.stringMatching(/ENOSPC|full/), unrestored: [] });
    expect(readTree(root)).toEqual({ a: small.text });
  } finally {
    store.close();
    execFileSync("umount", ["-l", mount]);
  }
});

test("over another file system, a torn write is rolled back with the rest", async () => {
  const files = memoryFiles({ a: "1", b: "1" });
  const write = async (path, bytes) =>
    files.write(path, path === "/b" && bytes[0] === 50 ? Buffer.from("torn") : bytes);
  const changes = ["/a", "/b"].map((path) => ({ path, before: Doc.of("1"), after: Doc.of("2") }));
  const result = await commitThrough({ ...files, write })([{ path: "/c", after: Doc.of("3") }, ...changes]);
  expect(result).toMatchObject({ status: "failed", path: "/b" });
  expect([`${await files.read("/a")}`, `${await files.read("/b")}`, await files.stat("/c")]).toEqual([
    "1",
    "1",
    undefined,
  ]);
});
