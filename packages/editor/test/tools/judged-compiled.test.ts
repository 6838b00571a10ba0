// Random moves in real Go, Rust and Java. After each that lands, the language's compiler must take the code with its tests.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { workspace, writeTree } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { open } from "../setup.ts";

const CASES = Number(process.env.FC_COMPILED ?? 10);
const { CONDA_PREFIX, CRATE_SRC, MOVES_LOG } = process.env;

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });
const replaceIn = (cwd, glob, script) =>
  run(cwd, "find", ".", "-name", glob, "-exec", "sed", "-i", "-E", script, "{}", "+");

/** A top-level symbol of some kinds that has its name to itself. */
async function symbolIn(t, path, kinds) {
  const { symbols } = await t.editor.options.syntax.outline(path, readFileSync(t.path(path), "utf8"));
  const top = symbols.filter(({ depth, names }) => depth === 0 && names.length === 1);
  const names = top.filter(({ kind }) => kinds.includes(kind)).map((symbol) => symbol.names[0]);
  return names.filter((name) => name !== "_" && top.filter((other) => other.names[0] === name).length === 1);
}

const LANGUAGES = {
  // Some packages of Go's library that import each other, as a module of their own.
  Go: {
    fill(cwd) {
      const library = join(run(cwd, "go", "env", "GOROOT").trim(), "src");
      const packages = [
        "image",
        "container",
        "unicode/utf8",
        "unicode/utf16",
        "encoding/hex",
        "encoding/csv",
        "text/tabwriter",
      ];
      for (const name of packages)
        cpSync(join(library, name), join(cwd, name), {
          recursive: true,
          filter: (path) => !/testdata|image\/gif|\/gen\.go$/.test(path),
        });
      writeTree(cwd, { "go.mod": "module m\n\ngo 1.26\n" });
      run(cwd, "chmod", "-R", "u+w", ".");
      replaceIn(cwd, "*.go", `s#^(\\s*(import )?(\\w+ |\\. )?)"((${packages.join("|")})(/[^"]*)?)"$#\\1"m/\\4"#`);
      run(cwd, "sh", "-c", "grep -rlE '\"internal/' --include='*.go' . | xargs -r rm; rm -f image/decode_*test.go");
    },
    sources: /(?<!_test)\.go$/,
    compile: ["go", "vet", "-composites=false", "-tests=false", "-stdmethods=false", "./..."],
    async step(t, paths, [pick, which, where, other], serial) {
      const path = paths[pick % paths.length];
      // Two in ten move a folder, one a file, three a symbol within its package, and four a symbol to another.
      const kind = where % 10;
      if (kind < 2) return { path: dirname(path), action: "rename", new: `moved${serial}` };
      if (kind === 2) return { path, action: "rename", new: `moved${serial}/${basename(path)}` };
      const names = (await symbolIn(t, path, ["function", "type", "struct", "interface", "variable"])).filter(
        (name) => kind < 6 || /^[A-Z]/.test(name),
      );
      const otherFolder = kind === 6 ? dirname(paths[other % paths.length]) : `moved${serial}`;
      const target = join(kind < 6 ? dirname(path) : otherFolder, `moved${serial}.go`);
      return names.length > 0 && { path: target, source: { path, symbol: names[which % names.length], move: true } };
    },
  },
  Rust: {
    fill: (cwd) => cpSync(CRATE_SRC, cwd, { recursive: true }),
    sources: /^src\/(?!serde|unicode_tables).*\.rs$/,
    compile: [
      "sh",
      "-c",
      `rustc --edition=$(grep -oP '^edition = "\\K\\d+' Cargo.toml) --test --emit=metadata --cfg 'feature="std"' --cap-lints=allow -o out.rmeta src/lib.rs`,
    ],
    async step(t, paths, [pick, which, where, other], serial) {
      const path = paths[pick % paths.length];
      const names = await symbolIn(t, path, ["function", "struct", "enum", "trait", "type", "variable"]);
      const inside = join(path.replace(/(\/(lib|mod))?\.rs$/, ""), `moved${serial}.rs`);
      const target = [paths[other % paths.length], inside][where % 4] ?? `src/moved${serial}.rs`;
      return (
        names.length > 0 &&
        target !== path && { path: target, source: { path, symbol: names[which % names.length], move: true } }
      );
    },
  },
  // Two libraries that the JDK has a copy of, under names of their own.
  Java: {
    fill(cwd) {
      const inJdk = ["jdk.internal.opt/jdk/internal/joptsimple", "java.xml/org/xml/sax"];
      run(cwd, "jar", "--extract", "--file", join(CONDA_PREFIX, "lib/jvm/lib/src.zip"), ...inJdk);
      run(
        cwd,
        "sh",
        "-c",
        `mkdir src; mv ${inJdk.join(" ")} src; rm -r jdk.internal.opt java.xml; rm src/sax/helpers/*Factory.java src/sax/helpers/*Adapter.java src/sax/helpers/NewInstance.java`,
      );
      replaceIn(cwd, "*.java", "s/jdk\\.internal\\.joptsimple/joptsimple/g; s/org\\.xml\\.sax/sax/g");
    },
    sources: /(?<!package-info)\.java$/,
    compile: ["sh", "-c", "javac -J-XX:TieredStopAtLevel=1 -nowarn -proc:none -d out $(find src -name '*.java')"],
    step(_t, paths, [pick, , where, other], serial) {
      const path = paths[pick % paths.length];
      if (where % 8 === 0) return { path: dirname(path), action: "rename", new: `src/moved${serial}` };
      const folder = where % 2 === 0 ? dirname(paths[other % paths.length]) : `src/moved${serial}`;
      return folder !== dirname(path) && { path, action: "rename", new: join(folder, basename(path)) };
    },
  },
};

test.each(Object.keys(LANGUAGES))(
  "%s: no move that lands is broken in silence, and many land",
  async (name) => {
    const { fill, sources, compile, step: stepFor } = LANGUAGES[name];
    const cwd = workspace({ ".gitignore": "out*\n" }, { git: true });
    fill(cwd);
    const errors = () => {
      const { status, stdout, stderr } = spawnSync(compile[0], compile.slice(1), { cwd, encoding: "utf8" });
      return status === 0 ? "" : (stdout + stderr).slice(0, 700);
    };
    expect(errors()).toBe("");
    const t = await open(cwd);
    const paths = run(cwd, "git", "ls-files", "--others", "--exclude-standard")
      .split("\n")
      .filter((path) => sources.test(path));
    const counts = { moves: 0, landed: 0, brokenAndNamed: 0, refused: 0 };
    const broken = [];

    const fourNumbers = fc.array(fc.noBias(fc.nat()), { minLength: 4, maxLength: 4 });
    const random = await fc.sample(fc.tuple(fourNumbers, fourNumbers), { numRuns: 5 * CASES });
    for (const [serial, [numbers, others]] of random.entries()) {
      const first = counts.moves < CASES && (await stepFor(t, paths, numbers, 2 * serial));
      if (!first) continue;
      // Some calls also move a second symbol of the same file.
      const second = others[0] % 4 === 0 && (await stepFor(t, paths, others.with(0, numbers[0]), 2 * serial + 1));
      const isPair = first.source && second?.source && first.source.symbol !== second.source.symbol;
      const step = isPair ? [first, second] : first;
      counts.moves++;
      const { ok, text, details } = await t.edit(step);
      const found = ok ? errors() : "";
      if (MOVES_LOG)
        appendFileSync(
          MOVES_LOG,
          `### ${name} ${JSON.stringify(step)}\n${text}\n${found && `ERRORS ${found}`}\n${details.patch ?? ""}\n`,
        );
      if (!ok) {
        counts.refused++;
        continue;
      }
      // Only types could tell some of Java's uses, so the result may name them instead.
      const isNamed =
        name === "Java" &&
        /not public may be used/.test(text) &&
        /not public in|protected access|cannot find symbol|cannot be applied|does not override|no suitable/.test(found);
      if (found && isNamed) counts.brokenAndNamed++;
      else if (found) broken.push({ step: JSON.stringify(step), found });
      else counts.landed++;
      expect((await t.editor.undo()).ok).toBe(true);
    }
    console.log(name, counts);
    expect(broken).toEqual([]);
    expect(counts.landed).toBeGreaterThanOrEqual(CASES * (CASES >= 100 ? 0.5 : 0.3));
  },
  3_600_000,
);
