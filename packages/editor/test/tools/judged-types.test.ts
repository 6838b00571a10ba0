// Random edits of real projects. Each verdict on types is compared with full runs of the language's own checker, before and after.
import { execFile, execFileSync } from "node:child_process";
import { cpSync, readFileSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import { REPOSITORY, workspace, writeTree } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pythonLibrary } from "../../../syntax/test/python.ts";
import { trusted } from "../trusted.ts";

const CASES = Number(process.env.FC_TYPES ?? 8);

/** What a command prints. It does not block, so a checker that has run out of time can catch up meanwhile. */
const output = ({ cwd }, command, ...args) =>
  new Promise((resolve) =>
    execFile(command, args, { cwd, maxBuffer: 1 << 28 }, (_, stdout, stderr) => resolve(stdout + stderr)),
  );

const placesIn = (text, pattern) =>
  Array.from(text.matchAll(pattern), ([, path, line, what]) => ({ path, line: Number(line), what }));

const ZOD = realpathSync(join(REPOSITORY, "packages/requests/node_modules/zod/src"));
const copyZod = (from, to) =>
  cpSync(join(ZOD, from), to, { recursive: true, filter: (path) => !/\/(tests|benchmarks)$/.test(path) });
const tsc = async (t, ...args) =>
  placesIn(await output(t, join(REPOSITORY, "node_modules/.bin/tsc"), ...args), /^(.*?)\((\d+),\d+\): error (\w+)/gm);
const STRICT = { strict: true, module: "preserve", types: [] };

const PROJECTS = {
  TypeScript: {
    files: "*.ts",
    fill(cwd) {
      copyZod("v3", cwd);
      writeTree(cwd, { "tsconfig.json": JSON.stringify({ compilerOptions: STRICT }) });
    },
    errors: (t) => tsc(t, "--noEmit"),
  },
  // `TYPES_SRC` names a checkout with its packages installed, whose tsconfig.json refers to all of its projects.
  "TypeScript with references": {
    files: "src/*.ts",
    fill(cwd) {
      const source = process.env.TYPES_SRC;
      if (source)
        return cpSync(source, cwd, {
          recursive: true,
          verbatimSymlinks: true,
          filter: (path) => !path.endsWith("/.git"),
        });
      for (const part of ["core", "locales", "mini"]) copyZod(`v4/${part}`, join(cwd, "src", part));
      const config = (name, include, references) =>
        JSON.stringify({
          compilerOptions: { ...STRICT, composite: true, rootDir: "src", outDir: `dist/${name}` },
          include,
          references,
        });
      writeTree(cwd, {
        ".gitignore": "dist\n",
        "tsconfig.core.json": config("core", ["src/core", "src/locales"], []),
        "tsconfig.json": config("mini", ["src/mini"], [{ path: "./tsconfig.core.json" }]),
      });
    },
    errors: (t) => tsc(t, "--build"),
  },
  Go: {
    files: "*.go",
    // Its compiler stops at the first package that fails, so no error is kept and further ones may be found.
    stopsEarly: true,
    fill(cwd) {
      const root = join(execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim(), "src");
      cpSync(join(root, "regexp"), join(cwd, "regexp"), {
        recursive: true,
        filter: (path) => !/_test\.go$|testdata/.test(path),
      });
      writeTree(cwd, { "go.mod": "module m\n\ngo 1.25\n" });
      execFileSync("find", [".", "-name", "*.go", "-exec", "sed", "-i", 's|"regexp/|"m/regexp/|', "{}", "+"], { cwd });
    },
    errors: async (t) => placesIn(await output(t, "go", "build", "-gcflags=-e", "./..."), /^(\S+?):(\d+):\d+: ()/gm),
  },
  Python: {
    files: "*.py",
    fill(cwd) {
      const files = pythonLibrary().filter(([name]) => /^(tomllib|wsgiref|json)\//.test(name));
      writeTree(cwd, { ...Object.fromEntries(files), "pyrightconfig.json": "{}" });
    },
    errors: async (t) =>
      JSON.parse(await output(t, "pyright", "--outputjson"))
        .generalDiagnostics.filter(({ severity }) => severity === "error")
        .map(({ file, range, rule }) => ({ path: relative(t.cwd, file), line: range.start.line + 1, what: rule })),
  },
};

/** Each keeps a line's place, so that old errors keep theirs. */
const MISTAKES = [
  (line) => line.replace(/(?<=^(?:export )?(?:function|const|class|interface|type|func|def|var) )\w+/, "$&X"),
  (line) =>
    line.replace(/(?<=^\s*(?:export function|func|def) \w+\()(?=\w)/, line.includes("func ") ? "z int, " : "z, "),
  (line) => line.replace(/\b(string|str)\b/, line.includes(";") ? "number" : "int"),
  (line) => line.replace(/^export /, ""),
  (line) => line.replace(/(?<=\.)[a-z]\w+/, "$&X"),
  (line) => line.replace(/(?<=^\s+)[A-Za-z]\w+(?=\??: | +[\w[*]+$)/, "$&X"),
  (line) => line.replace(/(?<=return )[^{([]*?(?=;?$)/, '"text"'),
  (line) => (/^\s*\w.*[;)]$/.test(line) ? "" : line),
];
const HARMLESS = [(line) => line.replace(/\b\d+\b/, "7"), (line) => line.replace(/ = /, "  = ")];

/** The errors of `now` that `old` does not have. */
function newAmong(now, old) {
  const keyOf = ({ path, line, what }) => `${path}:${line} ${what}`;
  const unmatched = Map.groupBy(old, keyOf);
  const fresh = [];
  for (const error of now) if (!unmatched.get(keyOf(error))?.pop()) fresh.push(error);
  return fresh;
}

/** Gives steps that change one random line of a project by one of some changes. A file is picked by its size. */
async function stepMaker(cwd, paths) {
  const linesOf = (path) => readFileSync(join(cwd, path), "utf8").split("\n");
  const places = paths.flatMap((path) => linesOf(path).map((_, line) => ({ path, line })));
  const numbers = await fc.sample(fc.noBias(fc.nat()), { numRuns: 2000 * CASES + 10_000 });
  return (changes) => {
    const change = changes[numbers.pop() % changes.length];
    for (let tries = 0; tries < 500; tries++) {
      const { path, line } = places[numbers.pop() % places.length];
      const lines = linesOf(path);
      const changed = change(lines[line]);
      if (changed === lines[line] || /^\s*(\/\/|#|\/?\*)/.test(lines[line])) continue;
      return {
        path,
        old: [...lines.slice(0, line + 1), ""].join("\n"),
        new: [...lines.slice(0, line), changed, ""].join("\n"),
      };
    }
    return undefined;
  };
}

test.each(Object.keys(PROJECTS))(
  "%s: no `ok` is false, no error is invented, and nearly every edit gets a verdict",
  async (name) => {
    const { files, fill, errors, stopsEarly } = PROJECTS[name];
    const cwd = workspace({}, { git: true });
    await fill(cwd);
    const settings = { nameChecks: false, format: false, unseen: "allow", checkSeconds: 20 };
    const t = await trusted(cwd, settings);
    const nextStep = await stepMaker(
      cwd,
      t.run("git", "ls-files", "--others", "--exclude-standard", files).trim().split("\n"),
    );
    const lasting = stopsEarly ? HARMLESS.slice(1) : [...HARMLESS, ...MISTAKES.slice(4, 5)];
    /** What happens between two edits, besides an undo. Each leaves a change behind. */
    const interruptions = [
      async function timeOut(step) {
        settings.checkSeconds = 0.001;
        await t.edit(step);
        settings.checkSeconds = 20;
        // As long as a model's turn.
        await setTimeout(3000);
      },
      function changeInShell(step) {
        const text = readFileSync(join(cwd, step.path), "utf8");
        t.write({ [step.path]: step.new + text.slice(step.old.length) });
      },
    ];

    let old = await errors(t);
    const counts = { edits: 0, breaking: 0, verdicts: 0, interruptions: 0, errors: 0, found: 0 };
    const times = [];
    const wrong = [];
    while (counts.edits < CASES) {
      const interruption = counts.edits > 4 * counts.interruptions + 2 && nextStep(lasting);
      if (interruption) {
        await interruptions[counts.interruptions % 2](interruption);
        counts.interruptions++;
        old = await errors(t);
      }
      const step = nextStep(counts.breaking <= counts.edits / 2 ? MISTAKES : HARMLESS);
      const start = performance.now();
      const { ok, text, details } = step ? await t.edit(step) : {};
      if (!ok) continue;
      times.push(performance.now() - start);

      const fresh = newAmong(await errors(t), old);
      const [, verdict, number = 0] = /types: (ok|(\d+) new errors?\.)?/.exec(text);
      const warnings = (details.warnings ?? []).filter(({ code }) => code === "W_TYPE");
      const named = warnings.flatMap(({ message }) => /^\S+:\d+/.exec(message) ?? []);
      const isReal = (place) => fresh.some(({ path, line }) => `${path}:${line}` === place);
      const hasInvented = stopsEarly ? named.length > 0 && fresh.length === 0 : !named.every(isReal);
      if ((verdict === "ok" && fresh.length > 0) || hasInvented)
        wrong.push({ path: step.path, line: step.new.split("\n").at(-2), text, fresh: fresh.slice(0, 3) });
      if (!verdict) console.log(text.split("\n")[0]);
      counts.edits++;
      counts.breaking += Number(fresh.length > 0);
      counts.verdicts += Number(verdict !== undefined);
      counts.errors += fresh.length;
      counts.found += Math.min(Number(number), fresh.length);
      expect((await t.editor.undo()).ok).toBe(true);
    }
    console.log(name, { ...counts, medianMs: Math.round(times.sort((a, b) => a - b)[CASES >> 1]) });
    expect(wrong).toEqual([]);
    expect(counts.verdicts).toBeGreaterThanOrEqual(Math.floor(0.95 * CASES));
    expect(counts.breaking).toBeGreaterThanOrEqual(Math.floor(0.3 * CASES));
  },
  7_200_000,
);
