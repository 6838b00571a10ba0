// Random moves in a real project, judged by its language's tools. By default the project is zod's core, and the judge
// is the compiler. CONTRIBUTING.md says how to name another project, with its linter and its tests.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { REPOSITORY, workspace } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { open } from "../../editor/test/setup.ts";

const { MOVES_SRC, MOVES_IN = ".", MOVES_CHECK, MOVES_LOG } = process.env;
const CASES = Number(process.env.FC_MOVES ?? 12);
/** So many moves are judged together. */
const BATCH = Number(process.env.MOVES_BATCH ?? 4);
const SOURCE = /(?<!\.d|\.test|__main__)\.([jt]sx?|py)$/;

const cwd = workspace({}, { git: true });
const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
const zod = realpathSync(join(REPOSITORY, "packages/requests/node_modules/zod/src/v4/core"));
cpSync(MOVES_SRC ?? zod, cwd, {
  recursive: true,
  verbatimSymlinks: true,
  filter: (path) => !/\/(\.git|__pycache__)$|core\/tests/.test(path),
});
if (!MOVES_SRC)
  writeFileSync(join(cwd, "tsconfig.json"), '{"compilerOptions": {"strict": true, "module": "preserve", "types": []}}');
git("add", "--all");
const paths = git("ls-files", MOVES_IN)
  .split("\n")
  .filter((path) => SOURCE.test(path));

/** What the judge prints, without places. It is given the changed files, or at first none. */
function faults(changed) {
  const compiler = [join(REPOSITORY, "node_modules/.bin/tsc"), "--noEmit", "--noUnusedLocals"];
  const [program, ...args] = MOVES_CHECK ? [MOVES_CHECK, ...changed] : compiler;
  const { stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  if (error) throw error;
  const lines = `${stdout}${stderr}`.split("\n").filter((line) => /^\S/.test(line));
  return lines.map((line) => line.replace(/^\S+(\(\d+,\d+\)|:\d+:\d+): /, "").replace(/import\(".*?"\)/g, ""));
}

/** A function, a class or a constant goes to a new file, near or far, or to one of its neighbours. */
async function symbolMove({ editor }, [pick, which, where, other], serial) {
  const path = paths[pick % paths.length];
  const text = readFileSync(join(cwd, path), "utf8");
  const { symbols = [] } = await editor.options.syntax.outline(path, text);
  // What stands in an `if` or a `declare global` means something else outside.
  const atMargin = symbols.filter(({ depth, codeLine }) => depth === 0 && /^\S/.test(text.split("\n")[codeLine]));
  const allNames = atMargin.map(({ names }) => names.join("."));
  const names = atMargin
    .filter(({ kind }) => ["function", "class", "variable"].includes(kind))
    .filter(({ codeLine }) => !/^(export )?let /.test(text.split("\n")[codeLine]))
    .map((symbol) => symbol.names.join("."))
    .filter((name) => !/^(__\w+__|_)$/.test(name) && allNames.indexOf(name) === allNames.lastIndexOf(name));
  const neighbours = paths.filter(
    (near) => near !== path && dirname(near) === dirname(path) && extname(near) === extname(path),
  );
  const folder = where % 4 === 0 ? dirname(paths[other % paths.length]) : dirname(path);
  const isToNeighbour = !process.env.MOVES_TO_NEW && where % 4 === 1 && neighbours.length > 0;
  const target = isToNeighbour ? neighbours[other % neighbours.length] : join(folder, `moved${serial}${extname(path)}`);
  return names.length > 0 && { path: target, source: { path, symbol: names[which % names.length], move: true } };
}

/** A Python module or package gets another name, or goes to another package. */
function moduleMove(_, [pick, which, where, other], serial) {
  const path = paths[pick % paths.length].replace(/\/__init__\.py$/, "");
  const folder = where % 2 === 0 ? dirname(path) : dirname(paths[other % paths.length]);
  const name = which % 2 === 0 || folder === dirname(path) ? `moved${serial}${extname(path)}` : basename(path);
  const isPossible = path !== MOVES_IN && !`${folder}/`.startsWith(`${path}/`) && !existsSync(join(cwd, folder, name));
  return isPossible && { path, action: "rename", new: join(folder, name) };
}

const KINDS = paths.some((path) => path.endsWith(".py"))
  ? { symbols: symbolMove, modules: moduleMove }
  : { symbols: symbolMove };

test.each(Object.keys(KINDS))(
  "random moves of %s break nothing in silence",
  async (kind) => {
    const t = await open(cwd, { serverFor: undefined });
    const old = new Set(faults([]));
    const counts = { landed: 0, named: 0, refused: 0 };
    const broken = [];
    let batch = [];

    async function judgeBatch() {
      const changed = [...new Set(batch.flatMap(({ files }) => files))].filter((path) => existsSync(join(cwd, path)));
      const fresh = [...new Set(faults(changed))].filter((fault) => !old.has(fault));
      if (fresh.length > 0)
        broken.push({ steps: batch.map(({ step }) => JSON.stringify(step)), fresh: fresh.slice(0, 4) });
      for (const _ of batch) expect((await t.editor.undo()).ok).toBe(true);
      batch = [];
    }

    const random = await fc.sample(fc.array(fc.noBias(fc.nat()), { minLength: 4, maxLength: 4 }), {
      numRuns: 5 * CASES,
    });
    for (const [serial, numbers] of random.entries()) {
      if (counts.landed + counts.named + counts.refused === CASES) break;
      const step = existsSync(join(cwd, paths[numbers[0] % paths.length])) && (await KINDS[kind](t, numbers, serial));
      if (!step) continue;
      const start = performance.now();
      const { ok, text, details } = await t.edit(step);
      if (MOVES_LOG)
        appendFileSync(
          MOVES_LOG,
          `### ${JSON.stringify(step)} ${Math.round(performance.now() - start)} ms\n${text}\n${details.patch ?? ""}\n`,
        );
      if (!ok) counts.refused++;
      // What the result names as left, such as a test's patch by a string, is for the model to finish.
      else if (details.warnings.some(({ code }) => code === "W_NOT_UPDATED")) {
        counts.named++;
        await t.editor.undo();
      } else {
        counts.landed++;
        batch.push({ step, files: details.files.map(({ path }) => path) });
      }
      if (batch.length === BATCH) await judgeBatch();
    }
    if (batch.length > 0) await judgeBatch();

    console.log(kind, counts);
    if (MOVES_LOG)
      appendFileSync(MOVES_LOG, `TOTAL ${kind} ${JSON.stringify(counts)}\nBROKEN ${JSON.stringify(broken, null, 1)}\n`);
    expect(broken).toEqual([]);
    expect(counts.refused).toBeLessThanOrEqual(CASES * (CASES >= 100 ? 0.1 : 0.25));
  },
  7_200_000,
);
