// Random edits of real projects. `W_TYPE` is compared with full runs of the language's own checker, before and after.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { REPOSITORY, workspace, writeTree } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pythonLibrary } from "../../../syntax/test/python.ts";
import { trusted } from "../trusted.ts";

const CASES = Number(process.env.FC_TYPES ?? 8);

const placesIn = (output, pattern) =>
  Array.from(output.matchAll(pattern), ([, path, line, what]) => ({ path, line: Number(line), what }));

const PROJECTS = {
  TypeScript: {
    files: "*.ts",
    fill(cwd) {
      const zod = realpathSync(process.env.TYPES_SRC ?? join(REPOSITORY, "packages/requests/node_modules/zod/src/v3"));
      cpSync(zod, cwd, { recursive: true, filter: (path) => !/\/(tests|benchmarks)$/.test(path) });
      writeTree(cwd, { "tsconfig.json": '{"compilerOptions": {"strict": true, "module": "preserve", "types": []}}' });
    },
    errors: (t) =>
      placesIn(t.run(join(REPOSITORY, "node_modules/.bin/tsc"), "--noEmit"), /^(.*?)\((\d+),\d+\): error (\w+)/gm),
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
    errors: (t) => placesIn(t.run("go", "build", "-gcflags=-e", "./..."), /^(\S+?):(\d+):\d+: ()/gm),
  },
  Python: {
    files: "*.py",
    fill(cwd) {
      const own = pythonLibrary().filter(([name]) => /^(tomllib|wsgiref|json)\//.test(name));
      writeTree(cwd, { ...Object.fromEntries(own), "pyrightconfig.json": "{}" });
    },
    errors: (t) =>
      JSON.parse(t.run("pyright", "--outputjson"))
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
  (line) => line.replace(/\b\d+\b/, "7"),
  (line) => (/^\s*\w.*[;)]$/.test(line) ? "" : line),
];

test.each(Object.keys(PROJECTS))(
  "%s: no old error is reported, none is missed beside `types: ok`, and nearly all new ones are found",
  async (name) => {
    const { files, fill, errors, stopsEarly } = PROJECTS[name];
    const cwd = workspace({}, { git: true });
    fill(cwd);
    const t = await trusted(cwd, { nameChecks: false, format: false, unseen: "allow" });
    const read = (path) => readFileSync(join(cwd, path), "utf8");
    const paths = t.run("git", "ls-files", "--others", files).trim().split("\n");
    // A file is picked by its size.
    const places = paths.flatMap((path) =>
      read(path)
        .split("\n")
        .map((_, n) => ({ path, n })),
    );
    await t.tried({ path: paths[0], action: "after", new: "\n" }, /types: ok/);
    let old = errors(t);
    const keyOf = ({ path, line }) => `${path}:${line}`;
    const counts = { edits: 0, ok: 0, silent: 0, errors: 0, found: 0 };
    const wrong = [];
    for (const [pick, kind, keep] of await fc.sample(fc.array(fc.noBias(fc.nat()), { minLength: 3 }), {
      numRuns: 400 * CASES,
    })) {
      const { path, n } = places[pick % places.length];
      const lines = read(path).split("\n");
      // The first few change what other files use, and few lines are open to them.
      const changed = MISTAKES[kind % (keep % 5 === 0 ? MISTAKES.length : 4)](lines[n]);
      if (counts.edits === CASES || changed === lines[n] || /^\s*(\/\/|#|\/?\*)/.test(lines[n])) continue;
      const head = lines
        .slice(0, n)
        .map((line) => `${line}\n`)
        .join("");
      const { ok, text, details } = await t.edit({ path, old: `${head + lines[n]}\n`, new: `${head + changed}\n` });
      if (!ok) continue;
      const [now, unpaired] = [errors(t), old.map((own) => keyOf(own) + own.what)];
      const fresh = now.filter((own) => {
        const at = unpaired.indexOf(keyOf(own) + own.what);
        return at < 0 || !unpaired.splice(at, 1);
      });
      const warnings = details.warnings.filter(({ code }) => code === "W_TYPE").map(({ message }) => message);
      const named = warnings.flatMap((message) => /^\S+:\d+/.exec(message) ?? []);
      const reported = named.length + Number(/^(\d+) more/.exec(warnings.at(-1))?.[1] ?? 0);
      const isOk = text.includes("types: ok");
      const stale = named.filter((place) => !fresh.some((own) => keyOf(own) === place));
      if ((isOk && fresh.length > 0) || (stale.length > 0 && !(stopsEarly && fresh.length > 0)))
        wrong.push({ place: `${path}:${n + 1}`, changed, text, fresh: fresh.slice(0, 3) });
      if (process.env.TYPES_LOG)
        appendFileSync(process.env.TYPES_LOG, `${fresh.length} ${reported} ${isOk} ${path}:${n + 1} ${changed}\n`);
      counts.edits++;
      counts.ok += Number(isOk);
      counts.silent += Number(!isOk && reported === 0);
      counts.errors += fresh.length;
      counts.found += Math.min(reported, fresh.length);
      if (!stopsEarly && keep % 8 === 0 && fresh.length < 4) old = now;
      else expect((await t.editor.undo()).ok).toBe(true);
    }
    console.log(name, { ...counts, oldAtEnd: old.length });
    expect([counts.edits, wrong]).toEqual([CASES, []]);
    expect(counts.found).toBeGreaterThanOrEqual(Math.max(1, counts.errors * (CASES < 100 ? 0.5 : 0.95)));
  },
  7_200_000,
);
