// The jobs whose growth is measured.
import assert from "node:assert/strict";
import { Conversation, Editor, localDisk } from "@multiedit/editor";
import { anchorOf } from "@multiedit/hashline";
import { Syntax } from "@multiedit/syntax";
import { type Tree, workspace } from "@multiedit/testkit";
import { alignLines } from "@multiedit/text";
import { moduleOf, rank, times } from "./fixtures.ts";

/** Sets a job of that size up, and returns the part to time. That may return a remark. */
type Prepare = (size: number) => Promise<() => Promise<string | undefined>>;

/** One call on the real disk, with the gate, the journal and the read-back on. */
async function editing(tree: Tree, edits: readonly object[], changed: number) {
  const disk = await localDisk(workspace(tree, { git: true }), { stateFolder: workspace() });
  const syntax = new Syntax();
  await syntax.check("warm.ts", undefined, "");
  let reads = 0;
  const read = (path: string) => {
    reads++;
    return disk.files.read(path);
  };
  const editor = new Editor({
    ...disk,
    files: { ...disk.files, read },
    syntax,
    conversation: new Conversation({ store: disk.store }),
    settings: () => ({ unseen: "allow" }),
  });
  return async () => {
    const { text } = await editor.edit({ edits });
    assert(text.includes(`syntax: ok (${changed} file(s))`), text);
    return `${reads.toLocaleString("en")} file(s) read`;
  };
}

const filesIn = (count: number, name: (n: number) => string): Tree =>
  Object.fromEntries(times(count, (n) => [`p${n % 100}/${name(n)}`, `${moduleOf(20)}// ${n}\n`]));
const RENAME = { old: "store.find(", new: "store.get(", count: "all" };
const inOneFile = (functions: number, steps: readonly object[]) =>
  editing(
    { "a.ts": moduleOf(functions * 5) },
    steps.map((step) => ({ path: "a.ts", ...step })),
    1,
  );

/** One pointer's step in a file that is one table of `size` keys. */
const inTable = (
  path: string,
  row: (n: number) => string,
  step: (size: number) => object,
): readonly [number, Prepare] => [
  20_000,
  (size) =>
    editing(
      { [path]: `${path.endsWith("toml") ? "[all]" : "all:"}\n${times(size, row).join("")}` },
      [{ path, ...step(size) }],
      1,
    ),
];
const yamlRow = (n: number) => `  key${n}: ${n}\n`;
const tomlRow = (n: number) => `key${n} = ${n}\n`;

/** Each job, and its larger size. */
export const SCALE_CASES: Record<string, readonly [size: number, prepare: Prepare]> = {
  "files in a call": [
    10_000,
    (size) =>
      editing(
        filesIn(size, (n) => `${n}.ts`),
        [{ glob: "**/*.ts", ...RENAME }],
        size,
      ),
  ],
  "`old` matches in a file": [100_000, (size) => inOneFile(size, [RENAME])],
  "`regex` matches in a file": [
    100_000,
    (size) => inOneFile(size, [{ regex: "rank: (\\d+)", new: "rank: -$1", count: size }]),
  ],
  "anchored steps in a file": [
    10_000,
    (size) =>
      inOneFile(
        size,
        times(size, (n) => ({ from: anchorOf(n * 5 + 2, rank(n)), new: `  log(${n});\n  return entry;` })),
      ),
  ],
  "`old` steps in a file": [
    10_000,
    (size) =>
      inOneFile(
        size,
        times(size, (n) => ({ old: rank(n), new: "  return entry;" })),
      ),
  ],
  "keys in a YAML map, one set": inTable("a.yaml", yamlRow, () => ({ json: "/all/key7", new: -1 })),
  "keys in a YAML map, one added": inTable("a.yaml", yamlRow, () => ({ json: "/all/more", new: -1 })),
  "keys in a TOML table, one set": inTable("a.toml", tomlRow, () => ({ json: "/all/key7", new: -1 })),
  "keys in a TOML table, one deleted": inTable("a.toml", tomlRow, () => ({ json: "/all/key7", action: "delete" })),
  "keys in a TOML table, all replaced": inTable("a.toml", tomlRow, (size) => ({
    json: "/all",
    new: Object.fromEntries(times(size, (n) => [`key${2 * n}`, -n])),
  })),
  "lines aligned, one in 1,000 changed": [
    1_000_000,
    async (size) => {
      const before = moduleOf(size).split("\n");
      const after = before.flatMap((line, n) => (n % 1000 === 2 ? ["  log(entry);", `${line} // ${n}`] : line));
      return async () => {
        const { length } = alignLines(before, after);
        assert.equal(length, size / 1000);
        return undefined;
      };
    },
  ],
  "files in a repository, 50 matching the glob": [
    50_000,
    (size) =>
      editing(
        filesIn(size, (n) => (n < 50 ? `${n}.spec.ts` : `${n}.ts`)),
        [{ glob: "**/*.spec.ts", ...RENAME }],
        50,
      ),
  ],
};
