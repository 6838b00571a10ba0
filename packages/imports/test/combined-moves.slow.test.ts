// Calls that mix moves of symbols with renames of files, folders and names. The program has to print what it did.
import { spawnSync } from "node:child_process";
import { readTree } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { trusted } from "../../editor/test/trusted.ts";

const CASES = Number(process.env.FC_COMBINED ?? 15);
const NAMES = ["alfa", "bravo", "charlie", "delta", "echo", "foxtrot"];

const LANGUAGES = {
  js: {
    command: [process.execPath, "main.js"],
    files: { "package.json": '{"type": "module"}' },
    head: "import { sep } from 'node:path';\n",
    importOf: (name, file, isMain) => `import { ${name} } from './${isMain ? "p/" : ""}${file}.js';\n`,
    functionOf: (name, calls) =>
      `\nconst _${name}Own = () => sep + '${name[0]}';\n\nexport function ${name}() {\n  return [_${name}Own(), ${calls}];\n}\n`,
    print: (calls) => `\nconsole.log(JSON.stringify([${calls}]));\n`,
  },
  py: {
    command: ["python3", "-B", "main.py"],
    files: { "p/__init__.py": "" },
    head: "import os\n",
    importOf: (name, file) => `from ${file === "two" ? "p" : ""}.${file} import ${name}\n`,
    functionOf: (name, calls) =>
      `\n\ndef _${name}_own():\n    return os.sep + "${name[0]}"\n\n\ndef ${name}():\n    return [_${name}_own(), ${calls}]\n`,
    print: (calls) => `\nprint([${calls}])\n`,
  },
};

/** Three modules of two functions, each of which calls two earlier ones. */
function projectIn(extension) {
  const { files, head, importOf, functionOf, print } = LANGUAGES[extension];
  const fileOf = (name) => ["one", "two", "three"][NAMES.indexOf(name) >> 1];
  const calledBy = (name) => NAMES.slice(0, NAMES.indexOf(name)).slice(-2);
  const callsOf = (names) => names.map((name) => `${name}()`).join(", ");
  const modules = Object.entries(Object.groupBy(NAMES, fileOf)).map(([file, names]) => {
    const imports = calledBy(names[0]).map((name) => importOf(name, fileOf(name)));
    const functions = names.map((name) => functionOf(name, callsOf(calledBy(name))));
    return [`p/${file}.${extension}`, [head, ...imports, ...functions].join("")];
  });
  const imports = NAMES.map((name) => importOf(name, fileOf(name), true).replace("from .", "from p."));
  return {
    files: {
      ...files,
      ...Object.fromEntries(modules),
      [`main.${extension}`]: imports.join("") + print(callsOf(NAMES)),
    },
    homes: new Map(NAMES.map((name) => [name, `p/${fileOf(name)}.${extension}`])),
  };
}

/** One step for each three numbers. `homes` follows the functions. */
function stepsFor(extension, homes, numbers) {
  const relocate = (from, to) => {
    for (const [name, path] of homes) if (path.startsWith(from)) homes.set(name, to + path.slice(from.length));
    return { path: from, action: "rename", new: to };
  };
  return numbers.flatMap(([kind, which, where], n) => {
    const [[symbol, path], [, other]] = [which, where].map((pick) => [...homes][pick % homes.size]);
    const [folder] = path.split("/");
    const fresh = `${folder}/${where % 2 ? "sub/" : ""}new${n}.${extension}`;
    if (kind % 8 === 0) return relocate(folder, `top${n}`);
    if (kind % 8 < 3) return relocate(path, fresh);
    if (kind % 8 === 3) {
      homes.delete(symbol);
      homes.set(`${symbol}${n}`, path);
      const step = { new: `${symbol}${n}`, glob: `**/*.${extension}`, regex: `\\b${symbol}\\b`, count: "all" };
      return extension === "js" ? { path, symbol, action: "rename", new: step.new } : step;
    }
    const target = kind % 8 < 6 && other !== path ? other : fresh;
    homes.set(symbol, target);
    return { path: target, source: { path, symbol, move: true } };
  });
}

for (const [
  extension,
  {
    command: [program, ...args],
  },
] of Object.entries(LANGUAGES))
  test.runIf(!spawnSync(program, ["--version"]).error)(
    `a ${extension} program prints the same after any such call`,
    async () => {
      const { files, homes } = projectIn(extension);
      const t = await trusted(files, { typeCheck: false });
      const run = () => {
        const { stdout, stderr } = spawnSync(program, args, { cwd: t.cwd, encoding: "utf8" });
        return stdout + stderr;
      };
      const printed = run();
      expect(printed).toMatch(/^\[\[.\/a/);
      const step = fc.array(fc.noBias(fc.nat(1000)), { minLength: 3, maxLength: 3 });
      const refusals = [];
      for (const numbers of await fc.sample(fc.array(step, { minLength: 2, maxLength: 4 }), { numRuns: CASES })) {
        const edits = stepsFor(extension, new Map(homes), numbers);
        const { ok, text } = await t.edit(edits);
        if (!ok) refusals.push(text);
        if (!ok) continue;
        const about = [JSON.stringify(edits), ...Object.entries(readTree(t.cwd)).flat()].join("\n");
        expect([run(), text.match(/\[W_.*/g)], about).toEqual([printed, null]);
        expect((await t.editor.undo()).ok).toBe(true);
      }
      expect(refusals.filter((text) => !text.includes("in a circle"))).toEqual([]);
      expect(refusals.length).toBeLessThan(CASES * (CASES >= 100 ? 0.25 : 0.5));
    },
    600_000,
  );
