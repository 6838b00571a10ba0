// Random untidy edits of real code, half of it formatted. The formatter's own command is the judge.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installFormatters } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pythonLibrary } from "../../../syntax/test/python.ts";
import { typescriptFiles } from "../../../syntax/test/rewrite-cases.ts";
import { trusted } from "../trusted.ts";

const CASES = Number(process.env.FC_FORMATS ?? 40);
const FILES = 40;

function sourcesIn(command, folder, ending) {
  const root = join(execFileSync(command[0], command.slice(1), { encoding: "utf8" }).trim(), folder);
  const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => [name, readFileSync(join(root, name), "utf8")]);
}

const scripts = (config, command) => ({ ending: "ts", sources: typescriptFiles, config, command });
const FORMATTERS = {
  Prettier: scripts({ ".prettierrc": '{"semi": false, "printWidth": 90}' }, "prettier --write"),
  Biome: scripts({ "biome.json": '{"formatter": {"lineWidth": 100}}' }, "biome format --write"),
  oxfmt: scripts({ ".oxfmtrc.json": '{"singleQuote": true}' }, "oxfmt"),
  ruff: {
    ending: "py",
    sources: pythonLibrary,
    config: { "ruff.toml": 'line-length = 100\n[format]\nquote-style = "single"\n' },
    command: "ruff format --no-cache",
  },
  gofmt: { ending: "go", sources: () => sourcesIn(["go", "env", "GOROOT"], "src/net", ".go"), command: "gofmt -w" },
  rustfmt: {
    ending: "rs",
    sources: () =>
      sourcesIn(["rustc", "--print", "sysroot"], "lib/rustlib/src/rust/library/std/src/sys", ".rs").filter(
        ([, text]) => !/\bmod \w+;/.test(text),
      ),
    config: { "Cargo.toml": '[package]\nname = "m"\nedition = "2024"\n', "rustfmt.toml": "max_width = 90\n" },
    command: "rustfmt --edition 2024",
  },
};

/** What a hasty author does to a line. */
const SLIPS = [
  (line) => line.replace(/, /g, ","),
  (line) => line.replace(" = ", "   =  "),
  (line) => line.replace(/(?<=\()[a-z]\w*/, `$&${"_and_more".repeat(8)}`),
  (line) => line.replace(/\((?=[a-z])/, "(\n"),
  (line) => `${line}\n\n\n`,
];

test.each(Object.keys(FORMATTERS))(
  "%s: a formatted file stays so, another has only what was sent, and undo restores both",
  async (name) => {
    const { ending, sources, config = {}, command } = FORMATTERS[name];
    const real = sources().filter(([, { length }]) => length > 1500 && length < 20_000);
    const tree = Object.fromEntries(
      Array.from({ length: FILES }, (_, n) => [`f${n}.${ending}`, real[Math.floor((n * real.length) / FILES)][1]]),
    );
    const paths = Object.keys(tree);
    const read = (folder) => Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
    const t = await trusted({ ...config, ...tree }, { typeCheck: false, nameChecks: false, unseen: "allow" });
    const judge = await trusted({ ...config });
    const formatted = (texts) => {
      judge.write(texts);
      judge.run(...command.split(" "), ...paths);
      return read(judge.cwd);
    };
    installFormatters(t.cwd);
    const tidy = formatted(formatted(tree));
    const start = Object.fromEntries(paths.map((path, n) => [path, n % 4 ? tidy[path] : `${tree[path]}\n\n\n`]));
    t.write(start);
    const judged = formatted(start);

    const counts = { edits: 0, reformatted: 0, passedOver: 0 };
    const numbers = (await fc.sample(fc.noBias(fc.nat()), { numRuns: 20 * CASES + 2000 })).values();
    while (counts.edits < CASES) {
      const sent = {};
      const passedOver = new Set();
      for (const path of paths) {
        const lines = start[path].split("\n");
        const slip = SLIPS[numbers.next().value % SLIPS.length];
        const open = [...lines.keys()].filter((n) => lines[n].trim() && slip(lines[n]) !== lines[n]);
        const n = open[numbers.next().value % open.length];
        const old = lines.slice(0, n + 1).join("\n");
        const text = [...lines.slice(0, n), slip(lines[n] ?? "")].join("\n");
        const outcome = open.length > 0 && (await t.edit({ path, old, new: text }));
        if (outcome.ok) sent[path] = text + start[path].slice(old.length);
        if (outcome.ok && /format: not checked/.test(outcome.text) && judged[path] === start[path])
          passedOver.add(path);
      }
      const now = read(t.cwd);
      const again = formatted(now);
      for (const [path, text] of Object.entries(sent)) {
        const isKept = judged[path] === start[path] && !passedOver.has(path);
        expect(now[path], path).toBe(isKept ? again[path] : text);
        counts.reformatted += Number(now[path] !== text);
      }
      // An edit that the formatter takes back whole leaves nothing to undo.
      for (const path of paths.toReversed()) if (now[path] !== start[path]) await t.editor.undo(path);
      expect(read(t.cwd)).toEqual(start);
      counts.edits += Object.keys(sent).length;
      counts.passedOver += passedOver.size;
    }
    console.log(name, counts);
    expect(counts.reformatted).toBeGreaterThan(counts.edits / 4);
    expect(counts.passedOver).toBeLessThanOrEqual(counts.edits / 20);
  },
  3_600_000,
);
