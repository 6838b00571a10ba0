// Random moves in a real project, judged by its language's tools. `MOVES_SRC` names the project, in place of zod's sources:
// one with a tsconfig.json needs nothing more, one with a go.mod needs `go`, and Python needs `python3` and `ruff`.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, parse } from "node:path";
import { REPOSITORY, workspace } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { open } from "../../editor/test/setup.ts";

const { MOVES_SRC, MOVES_LOG } = process.env;
const CASES = Number(process.env.FC_MOVES ?? 12);
/** So many moves are judged together. */
const BATCH = Number(process.env.MOVES_BATCH ?? 4);

const cwd = workspace({}, { git: true });
const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
const output = (command, ...args) => {
  const { stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  if (error) throw error;
  return `${stdout}${stderr}`.split("\n").filter(Boolean);
};
const zod = realpathSync(join(REPOSITORY, "packages/requests/node_modules/zod/src/v4/core"));
cpSync(MOVES_SRC ?? zod, cwd, {
  recursive: true,
  verbatimSymlinks: true,
  filter: (path) => !/\/(\.git|__pycache__)$|core\/tests/.test(path),
});
if (!MOVES_SRC)
  writeFileSync(join(cwd, "tsconfig.json"), '{"compilerOptions": {"strict": true, "module": "preserve", "types": []}}');
git("add", "--all");

/** Each gives what is wrong, without its place. */
const JUDGES = {
  "tsconfig.json": {
    files: /(?<!\.d)\.[jt]sx?$/,
    faults: () =>
      output(join(REPOSITORY, "node_modules/.bin/tsc"), "--noEmit", "--noUnusedLocals")
        .filter((line) => !line.startsWith(" "))
        .map((line) => line.replace(/^.*?error /, "").replace(/import\(".*?"\)/g, "")),
  },
  "go.mod": {
    files: /\.go$/,
    faults: () =>
      output("go", "vet", "./...")
        .filter((line) => !line.startsWith("#"))
        .map((line) => line.replace(/^.*?:\d+: /, "")),
  },
  "": {
    files: /(?<!__main__)\.py$/,
    faults: (changed) => [
      ...output("python3", join(import.meta.dirname, "judges/imports.py"), ...changed).map((line) =>
        line.split("\t").at(-1),
      ),
      ...output(
        "ruff",
        "check",
        "--isolated",
        "--no-cache",
        "--quiet",
        "--output-format=concise",
        "--select=F401,F811,F821,F822",
      ).map((line) =>
        line
          .replace(/^\S+ /, "")
          .replace(/`[\w.]*\.(\w+`)/, "`$1")
          .replace(/ from line.*|; consider.*/, ""),
      ),
    ],
  },
};
const [, judge] = Object.entries(JUDGES).find(([name]) => existsSync(join(cwd, name)));
const paths = git("ls-files")
  .split("\n")
  .filter((path) => judge.files.test(path));

/** A symbol goes to a new file, near or far, or to one of its neighbours. */
async function symbolMove({ editor }, [pick, which, where, other], serial) {
  const path = paths[pick % paths.length];
  const text = readFileSync(join(cwd, path), "utf8");
  const outline = await editor.options.syntax.outline(path, text);
  // What stands in an `if` or a `declare global` means something else outside, and `iota` outside its group.
  const canMove = ({ codeLine, spec }) => (spec ? !spec.leans : /^\S/.test(text.split("\n")[codeLine]));
  const all = (outline.symbols ?? []).filter(({ depth, kind, isLocal }) => depth === 0 && kind !== "test" && !isLocal);
  const names = all
    .filter(canMove)
    .map((symbol) => symbol.names.join("."))
    .filter((name, _, list) => !/^(__\w+__|_|init)$/.test(name) && list.indexOf(name) === list.lastIndexOf(name));
  const ending = /(_test)?\.go$/.exec(path)?.[0] ?? extname(path);
  const near = paths.filter(
    (own) =>
      own !== path && dirname(own) === dirname(path) && (/(_test)?\.go$/.exec(own)?.[0] ?? extname(own)) === ending,
  );
  const folder = where % 4 === 0 && !ending.endsWith(".go") ? dirname(paths[other % paths.length]) : dirname(path);
  const isOwnPackage = ending !== ".py" || folder.split("/")[0] === path.split("/")[0];
  const target =
    where % 4 === 1 && near.length > 0
      ? near[other % near.length]
      : join(isOwnPackage ? folder : dirname(path), `moved${serial}${ending}`);
  return names.length > 0 && { path: target, source: { path, symbol: names[which % names.length], move: true } };
}

/** A Python module or package gets another name, or goes to another package. */
function moduleMove(_, [pick, which, where, other], serial) {
  const path = paths[pick % paths.length].replace(/\/__init__\.py$/, "");
  const folder = where % 2 === 0 ? dirname(path) : dirname(paths[other % paths.length]);
  const name = which % 2 === 0 || folder === dirname(path) ? `moved${serial}${extname(path)}` : basename(path);
  const isPossible =
    folder.split("/")[0] === path.split("/")[0] &&
    !`${folder}/`.startsWith(`${path}/`) &&
    !existsSync(join(cwd, folder, name));
  return path.includes("/") && isPossible && { path, action: "rename", new: join(folder, name) };
}

const KINDS = judge === JUDGES[""] ? { symbols: symbolMove, modules: moduleMove } : { symbols: symbolMove };

test.each(Object.keys(KINDS))(
  "random moves of %s break nothing in silence",
  async (kind) => {
    const t = await open(cwd, { serverFor: undefined });
    const old = new Set(judge.faults([]));
    const counts = { applied: 0, named: 0, refused: 0 };
    const broken = [];
    let batch = [];
    const random = await fc.sample(fc.array(fc.noBias(fc.nat()), { minLength: 4, maxLength: 4 }), {
      numRuns: 5 * CASES,
    });
    for (const [serial, numbers] of random.entries()) {
      const done = counts.applied + counts.named + counts.refused;
      const isFree = existsSync(join(cwd, paths[numbers[0] % paths.length]));
      const step = done < CASES && isFree && (await KINDS[kind](t, numbers, serial));
      if (step) {
        const { ok, text, details } = await t.edit(step);
        const isNamed = ok && details.warnings.some(({ code }) => code === "W_NOT_UPDATED");
        counts[ok ? (isNamed ? "named" : "applied") : "refused"]++;
        if (MOVES_LOG) appendFileSync(MOVES_LOG, `### ${JSON.stringify(step)}\n${text}\n${details.patch ?? ""}\n`);
        if (ok) batch.push({ step, isNamed, paths: details.files.map(({ path }) => path) });
      }
      if (batch.length === 0 || (batch.length < BATCH && done < CASES && serial < random.length - 1)) continue;
      const fresh = [...new Set(judge.faults(batch.flatMap((own) => own.paths.slice(0, 3))))].filter(
        // An import that was unused is so under its module's new name too.
        (fault) =>
          !old.has(fault) &&
          !batch.some(({ step }) => step.new && old.has(fault.replace(parse(step.new).name, parse(step.path).name))),
      );
      if (fresh.length > 0)
        broken.push({
          steps: batch.map((own) => JSON.stringify(own.step) + (own.isNamed ? " (named)" : "")),
          fresh: fresh.slice(0, 4),
        });
      for (const _ of batch) expect((await t.editor.undo()).ok).toBe(true);
      batch = [];
    }
    if (MOVES_LOG)
      appendFileSync(MOVES_LOG, `TOTAL ${kind} ${JSON.stringify(counts)}\nBROKEN ${JSON.stringify(broken, null, 1)}\n`);
    expect(broken).toEqual([]);
    expect(counts.refused).toBeLessThanOrEqual(CASES * (CASES >= 100 ? 0.15 : 0.5));
  },
  3_600_000,
);
