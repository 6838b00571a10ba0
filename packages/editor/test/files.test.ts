// Hard links, modes, attributes and reused names; and what is kept out of the store.
import { chmodSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { Committer, Store, systemCalls } from "@multiedit/committer";
import { nodeFiles } from "@multiedit/files";
import { readTree, workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { Conversation, Editor, localDisk } from "../src/index.ts";
import { open } from "./setup.ts";

const edit = (path, old = "1", text = "2") => ({ path, old, new: text });
const remove = (path) => ({ path, action: "delete" });
const move = (from, path) => ({ path, action: "replace", source: { path: from, move: true } });
const modeOf = (path) => statSync(path).mode & 0o777;

test.each([
  [[edit("a"), remove("b")], { a: "2", c: "c" }],
  [[remove("a"), edit("b")], { b: "2", c: "c" }],
  [[edit("a"), edit("b", "2", "3"), remove("a")], { b: "3", c: "c" }],
  [[{ glob: "*", old: "1", new: "2" }, remove("a")], { b: "2", c: "c" }],
  [[remove("a"), remove("b")], { c: "c" }],
  [[edit("a"), move("b", "d")], { a: "2", c: "c", d: "2" }],
  [[move("a", "d"), edit("d")], { b: "1", c: "c", d: "2" }],
  [[move("c", "a")], { a: "c", b: "1" }],
  [[move("a", "b")], { b: "1", c: "c" }],
  [[remove("a"), { path: "a", new: "new" }], { a: "new", b: "1", c: "c" }],
])("with a and b hard-linked, %j", async (steps, expected) => {
  const t = await open({ a: "1", c: "c" }, { settings: { unseen: "allow" } });
  linkSync(t.path("a"), t.path("b"));
  await t.applied(steps, {});
  expect(t.tree()).toEqual(expected);
  await t.editor.undo();
  expect(t.tree()).toEqual({ a: "1", b: "1", c: "c" });
});

test("modes follow a swap and a copy, but a copy onto a file leaves it its own; undo puts them back", async () => {
  const t = await open({ a: "same", b: "same", secret: "s" }, { settings: { unseen: "allow" } });
  for (const [name, mode] of Object.entries({ a: 0o755, b: 0o640, secret: 0o600 })) chmodSync(t.path(name), mode);
  const copy = (path) => ({ path, action: "replace", source: { path: "b" } });
  await t.applied([move("a", "t"), move("b", "a"), move("t", "b"), copy("c"), copy("secret")], { secret: "same" });
  expect(["a", "b", "c", "secret"].map((name) => modeOf(t.path(name)))).toEqual([0o640, 0o755, 0o755, 0o600]);
  await t.editor.undo();
  expect(["a", "b", "secret"].map((name) => modeOf(t.path(name)))).toEqual([0o755, 0o640, 0o600]);
});

/** Linux's form of an access list that lets user 1234 read and write, and the group do nothing. */
const ACCESS_LIST = Buffer.from(
  "02000000" + "01000600ffffffff02000600d204000004000000ffffffff10000600ffffffff20000000ffffffff",
  "hex",
);

test.runIf(process.platform === "linux")(
  "attributes and access lists survive an edit, a move, a deletion and undo",
  async ({ skip }) => {
    const xattr = createRequire(import.meta.resolve("@multiedit/committer"))("@napi-rs/xattr");
    const t = await open({ a: "1", b: "1", c: "1", plain: "1" });
    const given = { "system.posix_acl_access": ACCESS_LIST, "user.tag": Buffer.from([0, 255]) };
    try {
      for (const name of "abc") for (const pair of Object.entries(given)) xattr.setAttributeSync(t.path(name), ...pair);
      xattr.setAttributeSync(t.cwd, "system.posix_acl_default", ACCESS_LIST);
    } catch {
      skip("this file system has no access lists");
    }
    const attributesOf = (name) =>
      Object.fromEntries(
        xattr
          .listAttributesSync(t.path(name))
          .filter((key) => key in given)
          .map((key) => [key, xattr.getAttributeSync(t.path(name), key)]),
      );
    await t.applied([edit("a"), move("b", "d"), remove("c"), edit("plain")], {});
    expect(["a", "d", "plain"].map(attributesOf)).toEqual([given, given, {}]);
    await t.editor.undo();
    expect(["a", "b", "c", "plain"].map(attributesOf)).toEqual([given, given, given, {}]);
  },
);

test("a file becomes a folder of its name, and undo makes it a file again unless the folder holds more", async () => {
  const t = await open({ bin: "1" });
  await t.refused({ path: "bin/x", new: "x" }, /is a file/);
  await t.applied([move("bin", "bin/deep/main"), { path: "bin/other", new: "2" }], {});
  expect(t.tree()).toEqual({ "bin/deep/main": "1", "bin/other": "2" });
  expect([(await t.editor.undo()).ok, t.tree()]).toEqual([true, { bin: "1" }]);
  await t.applied(move("bin", "bin/main"), {});
  t.write({ "bin/theirs": "3" });
  expect((await t.editor.undo()).text).toMatch(/E_UNDO_STALE/);
});

/** The path under the spelling that the disk has, as a disk that ignores letter case finds it. */
function stored(path) {
  if (dirname(path) === path) return path;
  const folder = stored(dirname(path));
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return join(folder, names.find((name) => name.toLowerCase() === basename(path).toLowerCase()) ?? basename(path));
}

test.each([
  ["heeds case", (path) => path, (path) => path],
  ["ignores case, as on Linux", stored, (path) => path],
  ["ignores case, as on macOS", stored, stored],
])("on a disk that %s, a file changes only its case", async (_, find, realPath) => {
  const through = (calls, names) =>
    Object.fromEntries(names.map((name) => [name, (path, ...rest) => calls[name](find(path), ...rest)]));
  const calls = {
    ...systemCalls,
    ...through(systemCalls, ["lstat", "read", "open", "unlink", "readAttributes"]),
    rename: (from, to) => systemCalls.rename(find(from), find(to)),
  };
  const files = {
    ...nodeFiles,
    ...through(nodeFiles, ["stat", "read", "names"]),
    realPath: async (path) => realPath(path),
  };
  const cwd = workspace({ "src/name.txt": "1" });
  const store = await Store.open(workspace());
  const history = new Committer({ workspace: cwd, store, systemCalls: calls });
  const editor = new Editor({
    cwd,
    files,
    commit: history.exclusively,
    history,
    conversation: new Conversation({ store }),
  });
  for (const edits of [
    [move("src/name.txt", "src/Name.txt"), edit("src/Name.txt")],
    [remove("src/name.txt"), { path: "src/Name.txt", new: "2" }],
  ]) {
    await editor.edit({ edits });
    expect(readTree(cwd)).toEqual({ "src/Name.txt": "2" });
    await editor.undo();
    expect(readTree(cwd)).toEqual({ "src/name.txt": "1" });
  }
  await editor.edit(move("src/name.txt", "Src/name.txt"));
  expect(Object.values(readTree(cwd)).join("")).toBe("1");
});

test("other tools' names for new text create a file, and never overwrite one", async () => {
  const t = await open({ a: "1" }, { settings: { unseen: "allow" } });
  for (const key of ["newText", "new_string", "new_str", "newString"])
    await t.refused({ path: "a", [key]: "x" }, /Give `old`/);
  await t.applied({ path: "b", newText: "x" }, { b: "x" });
});

test.runIf(process.platform === "linux")("no read or glob drops the store's locks", async () => {
  const cwd = workspace({ a: "1" });
  const disk = await localDisk(cwd, { stateFolder: join(cwd, "state") });
  const editor = new Editor({ ...disk, conversation: new Conversation({ store: disk.store }) });
  await editor.read({ path: "a" });
  symlinkSync("state/store.db-shm", join(cwd, "soft"));
  linkSync(join(cwd, "state/store.db"), join(cwd, "hard"));
  const inodes = ["store.db", "store.db-shm"].map((name) => `:${statSync(join(cwd, "state", name)).ino} `);
  const areLocked = () => inodes.map((inode) => readFileSync("/proc/locks", "utf8").includes(inode));
  expect(areLocked()).toEqual([true, true]);
  expect((await editor.edit({ glob: "**/*", old: "1", new: "2" })).ok).toBe(true);
  for (const path of ["state/store.db", "soft", "hard"]) {
    // With a `path`, the host would open the file itself.
    expect(await editor.read({ path })).toMatchObject({ ok: false, path: undefined });
    await editor.observeShell({ command: `cat ${path}`, output: "x", complete: true });
  }
  expect(areLocked()).toEqual([true, true]);
});

test("looking at a secret or an ignored file stores none of it, and its anchors still follow their lines", async () => {
  const stateFolder = workspace();
  const names = [".env.local", "tls/site.key", "id_ed25519", "local.conf", "later.conf", "plain.txt"];
  const t = await open(
    { ".gitignore": "local.conf\n", ...Object.fromEntries(names.map((name) => [name, `top\nin ${name}!\n`])) },
    { stateFolder, git: true },
  );
  t.write({ "later.conf": "harmless\n" });
  await t.read("later.conf");
  t.write({ ".gitignore": "*.conf\n", "later.conf": "top\nin later.conf!\n" });
  for (const path of names) {
    await t.read(path, { limit: 1 });
    await t.editor.observeShell({ command: `grep -n top ${path}`, output: "1:top\n", complete: true });
    await t.edit({ path, old: "top!", new: "" });
  }
  const bytes = Object.values(readTree(stateFolder, "latin1")).join();
  expect(names.filter((name) => bytes.includes(`in ${name}!`))).toEqual(["plain.txt"]);
  const from = (await t.read(".env.local"))[1];
  t.write({ ".env.local": "theirs\ntop\n" });
  await t.applied({ path: ".env.local", from, new: "mine" }, { ".env.local": "theirs\nmine\n" });
});

test("a notice of the store is given once", async () => {
  const t = await open({ f: "1" }, { stateFolder: "/dev/null/state" });
  const texts = [(await t.edit(edit("f"))).text, (await t.edit(edit("f", "2", "3"))).text];
  expect(texts.map((text) => text.includes("/dev/null/state"))).toEqual([true, false]);
});
