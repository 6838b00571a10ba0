// The store is damaged, removed, out of reach or on a network disk; and who waits for whom.
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { readTree, workspace } from "@multiedit/testkit";
import { Doc } from "@multiedit/text";
import { expect, test, vi } from "vitest";
import { Committer, Store } from "../src/index.ts";
import { changesIn, fault, NEW, OLD, open, prepare, recover } from "./scenario.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  const NFS = 0x6969;
  return { ...fs, statfsSync: (path) => (path.endsWith("nfs") ? { type: NFS } : fs.statfsSync(path)) };
});

const PAGE = 4096;
const change = (root, from, to, name = "f") => [{ path: join(root, name), before: Doc.of(from), after: Doc.of(to) }];

test.each([0, 0xa5])(
  "with any one page filled with %i, commits go on and undo gives the right bytes or none",
  async (byte) => {
    const first = "first\n".repeat(3000);
    const second = "second\n";
    const root = workspace({ f: first });
    const original = workspace();
    const maker = await open({ root, state: original });
    const { id } = await maker.committer.commit(change(root, first, second));
    await maker.store.addNote({ id: "n", conversation: "c", body: "{}" }, []);
    maker.store.close();
    const bytes = readFileSync(join(original, "store.db"));
    let noticed = 0;
    for (let page = 0; page < bytes.length / PAGE; page++) {
      const state = workspace({ "store.db": Buffer.from(bytes).fill(byte, page * PAGE, (page + 1) * PAGE) });
      writeFileSync(join(root, "f"), second);
      const { store, committer } = await open({ root, state });
      await committer.recover();
      expect([["n"], []]).toContainEqual(store.noteIds("c"));
      const plan = committer.planUndo(id);
      if (plan.status !== "expired") expect(Buffer.from(plan.changes[0].after.bytes).toString()).toBe(first);
      expect((await committer.commit(change(root, second, "third"))).status).toBe("committed");
      const next = await committer.commit(change(root, "third", "fourth"));
      expect([committer.planUndo(next.id).status, store.hasFailed]).toEqual(["ready", false]);
      if (plan.status === "expired") expect(store.notices).toEqual([expect.stringContaining(`${state} was damaged`)]);
      if (store.notices.length > 0) expect(Object.keys(readTree(join(state, "damaged"))).join()).toContain("store.db");
      noticed += store.notices.length;
      store.close();
    }
    expect(noticed).toBeGreaterThan(10);
  },
);

test("an unfinished commit is carried out of a damaged store", async () => {
  const place = prepare();
  let ended = false;
  const { store, committer } = await open(place, (name) => {
    ended ||= name === "retire";
    if (ended) throw fault("EIO");
  });
  await store.addNote({ id: "n", conversation: "c", body: '"a note"' }, []);
  await committer.commit(changesIn(place.root));
  store.close();
  const bytes = readFileSync(join(place.state, "store.db"));
  const page = Math.floor(bytes.indexOf('"a note"') / PAGE);
  writeFileSync(join(place.state, "store.db"), bytes.fill(0, page * PAGE, (page + 1) * PAGE));
  const damaged = await Store.open(place.state);
  expect([damaged.note("n"), damaged.notices.length]).toEqual([undefined, 1]);
  damaged.close();
  await recover(place);
  expect(readTree(place.root)).toEqual(OLD);
});

test("a store that is removed is begun again, by every process that had it open", async () => {
  const place = { root: workspace({ f: "1" }), state: join(workspace(), "state") };
  const a = await open(place);
  const b = await open(place);
  await a.committer.commit(change(place.root, "1", "2"));
  rmSync(place.state, { recursive: true });
  const { id } = await a.committer.commit(change(place.root, "2", "3"));
  expect(b.committer.planUndo(id).status).toBe("ready");
  expect(a.store.notices).toEqual([expect.stringContaining(`${place.state} was removed`)]);
});

test("a store that is lost for good is named once, and commits go on without it", async () => {
  const place = { root: workspace({ f: "1" }), state: join(workspace(), "state") };
  const { store, committer } = await open(place);
  rmSync(place.state, { recursive: true });
  writeFileSync(place.state, "");
  for (const n of [1, 2])
    expect(await committer.commit(change(place.root, `${n}`, `${n + 1}`))).toEqual({ status: "committed" });
  expect(store.notices).toEqual([expect.stringMatching(/are off: .*\/state cannot be used .*PI_MULTIEDIT_STATE_DIR/)]);
});

test("a read-only store, and another user's, are left as they are", async () => {
  const state = workspace();
  (await Store.open(state)).close();
  chmodSync(join(state, "store.db"), 0o400);
  await expect(Store.open(state)).rejects.toThrow(/read-only/);
  expect(statSync(join(state, "store.db")).mode & 0o777).toBe(0o400);
  if (process.getuid?.() !== 0) return;
  chownSync(state, 1234, 1234);
  await expect(Store.open(state)).rejects.toThrow(/another user/);
});

test("on a network disk the store keeps no write-ahead log, even if it had one", async () => {
  const local = workspace();
  (await Store.open(local)).close();
  const place = { ...prepare(), state: join(workspace(), "nfs") };
  cpSync(local, place.state, { recursive: true });
  const { committer } = await open(place);
  const { id } = await committer.commit(changesIn(place.root));
  expect([readTree(place.root), committer.planUndo(id).status]).toEqual([NEW, "ready"]);
  expect(existsSync(join(place.state, "store.db-wal"))).toBe(false);
});

test("every file of the store is private, and pruned text is gone from them", async () => {
  const state = workspace();
  const store = await Store.open(state, { maxAgeMs: 1e9, maxBytes: 20_000 });
  const add = (id, text) => store.addNote({ id, conversation: "c", body: "{}" }, [Doc.of(text)]);
  const isOnDisk = (text) => Object.values(readTree(state, "latin1")).some((bytes) => bytes.includes(text));
  await add("short", "a short secret");
  await add("long", "a long secret\n".repeat(1000));
  expect(["short secret", "long secret"].map(isOnDisk)).toEqual([true, true]);
  await add("next", "x".repeat(19_999));
  expect(["short secret", "long secret"].map(isOnDisk)).toEqual([false, false]);
  const files = readdirSync(state).filter((name) => name.startsWith("store.db"));
  expect(files.map((name) => statSync(join(state, name)).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
});

test("a commit waits only for one that shares its workspace or a file, and says so", async () => {
  const busy = workspace({ f: "1", g: "1" });
  const other = workspace({ f: "1" });
  const store = await Store.open(workspace());
  const committerIn = (root) => new Committer({ workspace: root, store });
  const waiting = [];
  const commit = (name, root, changes) =>
    committerIn(root).exclusively((run) => run(changes), undefined, {
      paths: [changes[0].path],
      onWaiting: () => waiting.push(name),
    });
  const commits = await committerIn(busy).exclusively(
    async () => {
      expect((await commit("elsewhere", other, change(other, "1", "2"))).status).toBe("committed");
      const blocked = [
        commit("workspace", busy, change(busy, "1", "2", "g")),
        commit("file", other, change(busy, "1", "2")),
      ];
      await vi.waitUntil(() => waiting.length === 2, { timeout: 60_000 });
      expect(readTree(busy)).toEqual({ f: "1", g: "1" });
      return blocked;
    },
    undefined,
    { paths: [join(busy, "f")] },
  );
  await Promise.all(commits);
  expect([waiting.sort(), readTree(busy)]).toEqual([["file", "workspace"], { f: "2", g: "2" }]);
});

test("damaged lock files stop no commit", async () => {
  const junk = "not a database\n".repeat(500);
  const place = { ...prepare(), state: workspace({ "lock.db": junk, "locks/a.lock": junk, "locks/a.keys": junk }) };
  const { store, committer } = await open(place);
  expect((await committer.commit(changesIn(place.root))).id).toBeDefined();
  store.close();
  expect(readdirSync(join(place.state, "locks"))).toEqual([]);
});
