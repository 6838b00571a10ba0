import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { mixedWorkspace, snapshot, workspace } from "@multiedit/testkit";
import { Doc, docOf, Opaque } from "@multiedit/text";
import { expect, test } from "vitest";
import { fault, open, recover } from "./scenario.ts";

/** Moves `old` to `new`, gives its name to a file, and gives `lib` the mode of another folder. */
function changesIn(root) {
  const moved = Object.entries(snapshot(root)).filter(([name]) => name.startsWith("old"));
  const folder = new Opaque("folder");
  const changes = moved.flatMap(([name, value]) => {
    const path = join(root, name);
    const [kind, digits] = value.split(" ");
    const content =
      kind === "file"
        ? docOf({ bytes: readFileSync(path) })
        : new Opaque(kind, kind === "link" ? readlinkSync(path, "buffer") : undefined);
    const mode = kind === "link" ? undefined : Number.parseInt(digits, 8);
    return [
      { path, before: content, after: name === "old" ? Doc.of("now a file") : undefined },
      { path: join(root, name.replace("old", "new")), after: content, mode },
    ];
  });
  return [...changes, { path: join(root, "lib"), before: folder, after: folder, traits: { mode: 0o700 } }];
}

test.each([
  ["one call", (call, chosen) => call === chosen],
  ["every call from one on", (call, chosen) => call >= chosen],
])("when %s fails in the move of a folder, it is wholly old or new after recovery", async (_, fails) => {
  const state = workspace();
  const trees = { committed: new Set(), failed: new Set([JSON.stringify(snapshot(mixedWorkspace()))]) };
  const READS = ["lstat", "read", "readAttributes", "readlink", "readdir", "close", "closeLater"];
  for (let [chosen, calls] = [1, 1]; chosen <= calls; chosen++) {
    const place = { root: mixedWorkspace(), state };
    calls = 0;
    const { store, committer } = await open(place, (name) => {
      if (!READS.includes(name) && fails(++calls, chosen)) throw fault("EIO");
    });
    const { status } = await committer.commit(changesIn(place.root));
    store.close();
    await recover(place);
    trees[status].add(JSON.stringify(snapshot(place.root)));
    calls += Number(calls >= chosen);
  }
  expect([trees.committed.size, trees.failed.size]).toEqual([1, 1]);
  expect(JSON.parse([...trees.committed][0])).toMatchObject({
    lib: "folder 700",
    "new/empty": "folder 700",
    "new/out": "link ../lib",
  });
});
