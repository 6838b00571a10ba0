// Random changes as git and `diff` print them. The result must be the tree that they came from, or what `git apply`
// makes of them, or a refusal that writes nothing.
import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hasProgram, snapshot, workspace, writeTree } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Conversation, Editor, openWorkspace, patchText } from "../src/index.ts";

const CASES = Number(process.env.FC_DIFFS ?? 120);
const NAMES = ["x", "a/x", "b/x", "a/a/x", "g h", 'é"', "d", "d/f", "d/e/f", "@v", "old/x"];
const LINES = [
  "a",
  "b",
  "c",
  "",
  "-- a",
  "++ b",
  "\\ c",
  "@@ d",
  "  e",
  "*** Begin Patch",
  "diff --git a/x b/x",
  "é",
  "f()",
  "}",
];
const PREFIXES = [
  [],
  ["--no-prefix"],
  ["--src-prefix=old/", "--dst-prefix=new/"],
  ["--src-prefix=i/", "--dst-prefix=w/"],
  ["--src-prefix=one/1/", "--dst-prefix=two/2/"],
  ["--src-prefix=", "--dst-prefix=b/"],
];

const even = (...values) => fc.noBias(fc.constantFrom(...values));
const lines = fc.noBias(fc.array(even(...LINES), { maxLength: 16, size: "max" }));
const form = fc.record({
  ending: even("\n", "\n", "\n", "\r\n", "mixed"),
  isEnded: even(true, true, true, false),
  kind: even("utf8", "utf8", "utf8", "bom", "latin1"),
  mode: even(0o644, 0o644, 0o644, 0o755),
});
const file = fc.record({ lines, form });
const change = fc.record({
  kind: even("edit", "edit", "edit", "form", "delete", "rename", "rename and edit", "copy", "create"),
  at: fc.noBias(fc.nat(99)),
  name: even(...NAMES),
  file,
  splices: fc.array(fc.tuple(fc.noBias(fc.nat(16)), fc.nat(2), fc.array(even(...LINES), { maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  }),
});

/** A tree before and after some changes. No name is both a file and a folder. */
const pair = fc
  .tuple(
    fc.array(fc.tuple(even(...NAMES), file), { minLength: 1, maxLength: 4 }),
    fc.array(change, { minLength: 1, maxLength: 3 }),
  )
  .map(([files, changes]) => {
    const put = (tree, name, own) => {
      for (const other of tree.keys())
        if (other.startsWith(`${name}/`) || name.startsWith(`${other}/`)) tree.delete(other);
      return tree.set(name, own);
    };
    const before = files.reduce((tree, [name, own]) => put(tree, name, own), new Map());
    const after = new Map(before);
    for (const { kind, at, name, file: fresh, splices } of changes) {
      const [old, own] = [...after][at % after.size] ?? [name, fresh];
      const edited = {
        ...own,
        lines: splices.reduce((all, [from, count, added]) => all.toSpliced(from, count, ...added), own.lines),
      };
      if (kind === "delete" || kind.startsWith("rename")) after.delete(old);
      if (kind === "edit" || kind === "form") after.set(old, kind === "edit" ? edited : { ...own, form: fresh.form });
      else if (kind !== "delete")
        put(after, name, kind === "create" ? fresh : kind === "rename and edit" ? edited : own);
    }
    return [before, after];
  });

function lay(root, tree, { isPlain = false } = {}) {
  for (const name of readdirSync(root)) if (name !== ".git") rmSync(join(root, name), { recursive: true });
  for (const [
    name,
    {
      lines: own,
      form: { ending, isEnded, kind, mode },
    },
  ] of tree) {
    const text = own
      .map(
        (line, n) =>
          line +
          (ending !== "mixed" ? ending : line.length % 2 ? "\n" : "\r\n").repeat(Number(isEnded || n < own.length - 1)),
      )
      .join("");
    // `diff` knows no modes, and cannot tell an empty file from none.
    if (isPlain && text === "") continue;
    writeTree(root, {
      [name]: Buffer.from((kind === "bom" ? "\ufeff" : "") + text, kind === "latin1" ? "latin1" : "utf8"),
    });
    chmodSync(join(root, name), isPlain ? 0o644 : mode);
  }
  return snapshot(root);
}

const run = (cwd, [program, ...args], input) =>
  spawnSync(program, args, { cwd, input, env: { PATH: process.env.PATH, TZ: "America/Toronto" } });

/** A repository, and an editor on a folder of its own. */
async function bench() {
  const repository = workspace({}, { git: true });
  const cwd = workspace();
  const { editor, close } = await openWorkspace(cwd, {
    conversation: "in-memory",
    stateFolder: workspace(),
    env: { PI_MULTIEDIT_NAME_CHECKS: "off" },
  });
  const counts = { applied: 0, refused: 0 };
  const reasons = [];
  return {
    cwd,
    gitDiff(trees, options) {
      const ids = trees.map((tree) => {
        lay(repository, tree);
        return String(run(repository, ["sh", "-c", "git add -A && git write-tree"]).stdout).trim();
      });
      return run(repository, ["git", "diff", ...options, ...ids]).stdout;
    },
    /** Applies a patch to the folder as it is. Without `expected`, it has to be refused. */
    async judge(patch, expected, about) {
      const before = snapshot(cwd);
      const fresh = new Editor({ ...editor.options, conversation: new Conversation() });
      const { ok, text } = await fresh.edit({ patch: patchText(patch) });
      expect(snapshot(cwd), `${about}\n${patch.toString("latin1")}\n${text}`).toEqual(ok ? expected : before);
      if (expected) counts[ok ? "applied" : "refused"]++;
      if (expected && !ok) reasons.push(`${about}: ${text.split("\n")[2].slice(0, 140)}`);
    },
    async end(name) {
      await close();
      console.log(name, counts, reasons.slice(0, 12));
      return counts;
    },
  };
}

test.runIf(hasProgram("diff"))(
  "a printed diff gives the tree that it came from",
  async () => {
    const t = await bench();
    const pairs = workspace({ "a/x": "", "b/x": "" });
    const options = fc
      .tuple(
        even(...PREFIXES),
        even([], [], ["-R"]),
        even("-U0", "-U1", "-U2", "-U3", "-W"),
        even("-M", "-M30%", "-C", "--no-renames"),
      )
      .map((parts) => parts.flat());
    let left = CASES;
    for (const [trees, own, tool] of await fc.sample(fc.tuple(pair, options, even("git", "git", "git", "diff")), {
      numRuns: 2 * CASES,
    })) {
      const isPlain = tool === "diff";
      if (isPlain) for (const [n, name] of ["a", "b"].entries()) lay(join(pairs, name), trees[n], { isPlain });
      const patch = isPlain ? run(pairs, ["diff", "-ruN", "a", "b"]).stdout : t.gitDiff(trees, own);
      // `diff` only says that a file has become a folder.
      if (patch.length === 0 || /^File .* while file /m.test(patch.toString())) continue;
      const [from, to] = own.includes("-R") && !isPlain ? trees.toReversed() : trees;
      const expected = lay(t.cwd, to, { isPlain });
      lay(t.cwd, from, { isPlain });
      await t.judge(patch, expected, isPlain ? "diff" : own.join(" "));
      if (--left === 0) break;
    }
    const { applied, refused } = await t.end("printed");
    expect(applied + refused).toBe(CASES);
    expect(refused).toBeLessThanOrEqual(0.02 * CASES);
  },
  3_600_000,
);

test("under other options, on files that have changed, cut off or sent twice, it gives git's tree or is refused", async () => {
  const t = await bench();
  const scratch = workspace({}, { git: true });
  const option = even(
    "-w",
    "-b",
    "--ignore-blank-lines",
    "--ignore-cr-at-eol",
    "--word-diff",
    "--color",
    "--stat -p",
    "-D",
    "-B",
    "-B -M",
    "--binary",
    "--full-index",
    "--line-prefix=>",
    "--inter-hunk-context=3",
    "--output-indicator-new=>",
    "--patience",
    "-U3",
    "-U3",
    "-U2",
    "-U1",
    "-U1",
  );
  const twist = even("none", "changed", "changed", "twice", "cut");
  for (const [[from, to], own, kind, at] of await fc.sample(fc.tuple(pair, option, twist, fc.noBias(fc.nat(99))), {
    numRuns: CASES / 2,
  })) {
    const rows = t
      .gitDiff([from, to], own.split(" "))
      .toString("latin1")
      .split(/(?<=\n)/);
    const patch = Buffer.from(rows.slice(0, kind === "cut" ? -1 - (at % 4) : undefined).join(""), "latin1");
    if (patch.length === 0) continue;
    const changed = new Map(
      [...from].map(([name, file]) => [name, { ...file, lines: file.lines.toSpliced(at % 17, 0, "new") }]),
    );
    const start = kind === "changed" ? changed : kind === "twice" ? to : from;
    for (const root of [scratch, t.cwd]) lay(root, start);
    const isTaken = [[], ["--unidiff-zero"]].some(
      (more) => run(scratch, ["git", "apply", ...more], patch).status === 0,
    );
    // Git declines a few of its own diffs, such as one that swaps names. The tree that it came from is right too.
    const expected = isTaken ? snapshot(scratch) : kind === "none" ? lay(scratch, to) : undefined;
    await t.judge(patch, expected, `${own} ${kind}`);
  }
  expect((await t.end("twisted")).applied).toBeGreaterThan(CASES / 15);
}, 3_600_000);
