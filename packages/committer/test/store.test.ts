import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTree, workspace } from "@multiedit/testkit";
import { Doc } from "@multiedit/text";
import { expect, test } from "vitest";
import { Store } from "../src/index.ts";
import { openDatabase } from "../src/store/database.ts";
import { changesIn, OLD, open, prepare } from "./scenario.ts";

test("undo restores bytes, modes and folders, once, after a restart", async () => {
  const place = prepare();
  const { id } = await (await open(place)).committer.commit(changesIn(place.root));
  const { committer, store } = await open(place);
  await committer.commit(committer.planUndo(id).changes, { undoes: id });
  expect(readTree(place.root)).toEqual(OLD);
  expect(statSync(join(place.root, "gone.sh")).mode & 0o777).toBe(0o751);
  expect(store.stateOf(id)).toBe("undone");
});

test("undo names the files that changed since", async () => {
  const place = prepare();
  const { committer } = await open(place);
  const { id } = await committer.commit(changesIn(place.root));
  writeFileSync(join(place.root, "gone.sh"), "back");
  expect(committer.planUndo(id)).toMatchObject({ status: "stale", paths: [join(place.root, "gone.sh")] });
});

test("pruning bounds the store, and spares what an unfinished commit needs", async () => {
  const folder = workspace();
  const store = await Store.open(folder, { maxAgeMs: 1e9, maxBytes: 100_000 });
  const docs = Array.from({ length: 200 }, (_, n) => Doc.of(`${n}`.repeat(5000)));
  const files = [{ path: "/x", temporary: "/t", before: docs[0].digest }];
  await store.begin({ id: "open", workspace: "/", files, folders: [], inProgress: [] }, [docs[0]]);
  for (const [n, doc] of docs.entries())
    await store.addNote({ id: `${n}`, conversation: "c", body: "x".repeat(1000) }, [doc]);
  expect([0, 1, 199].map((n) => Boolean(store.content(docs[n].digest)))).toEqual([true, false, true]);
  expect(store.noteIds("c").length).toBeLessThan(20);
  store.close();
  expect(statSync(join(folder, "store.db")).size).toBeLessThan(400_000);
});

test("pruning drops what is too old", async () => {
  const store = await Store.open(workspace(), { maxAgeMs: -1000, maxBytes: 1e9 });
  await store.addNote({ id: "n", conversation: "c", body: "{}" }, [Doc.of("a")]);
  expect([store.note("n"), store.content(Doc.of("a").digest)]).toEqual([undefined, undefined]);
});

test("the store is private and versioned, and a newer format is left untouched", async () => {
  const folder = join(workspace(), "state");
  (await Store.open(folder)).close();
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  const database = openDatabase(join(folder, "store.db"));
  expect(database.prepare("PRAGMA user_version").get().user_version).toBe(2);
  database.exec("PRAGMA user_version = 99");
  await expect(Store.open(folder)).rejects.toThrow(/format 99 is newer/);
});
