// A package imports only from the layers below its own. docs/architecture.md draws this table.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../src/pack.ts";

const LAYERS = [
  ["text", "files"],
  ["hashline", "syntax", "committer", "shell-view", "requests", "data", "resolver"],
  ["planner", "renamer", "imports", "formatter"],
  ["editor"],
  ["drafts"],
  ["pi-extension", "cli"],
];

const layerOf = (name) => LAYERS.findIndex((names) => names.includes(name));
const sourceOf = (name) => join(ROOT, name === "cli" ? "apps" : "packages", name, "src");

/** Each import under `folder`, as its file and its specifier. */
function importsIn(folder, pattern = /(?:from|import\(?) ?"([^"]+)"/g) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ts"));
  return files.flatMap((name) => {
    const file = join(folder, name);
    return Array.from(readFileSync(file, "utf8").matchAll(pattern), ([, specifier]) => ({ file, specifier }));
  });
}

const leaves = (folder, { file, specifier }) => relative(folder, join(dirname(file), specifier)).startsWith("..");

test.each(LAYERS.flat())("%s imports only from below", (name) => {
  const imports = importsIn(sourceOf(name));
  const isForbidden = (entry) => {
    const [scope, other] = entry.specifier.split("/");
    if (scope === "@multiedit") return !(layerOf(other) >= 0 && layerOf(other) < layerOf(name));
    if (scope === "@earendil-works" || scope === "pi-multiedit") return name !== "pi-extension";
    return scope.startsWith(".") && leaves(sourceOf(name), entry);
  };
  expect(imports.length).toBeGreaterThan(3);
  expect(imports.filter(isForbidden)).toEqual([]);
});

test("one file starts every outside program", () => {
  const imports = LAYERS.flat().flatMap((name) => importsIn(sourceOf(name), /import(?! type)[^;]*?"([^"]+)"/g));
  const starters = imports.filter(({ specifier }) => /^(node:)?(child_process|cluster)$/.test(specifier));
  expect(starters.map(({ file }) => relative(ROOT, file))).toEqual(["packages/files/src/processes.ts"]);
});

test("the declarations that hosts load at start-up load nothing else", () => {
  const folder = join(sourceOf("requests"), "arguments");
  const loaded = importsIn(folder, /^(?:import|export) (?!type )[^;]*?from "([^"]+)"/gm);
  expect(loaded.length).toBeGreaterThan(3);
  expect(loaded.filter((entry) => !entry.specifier.startsWith(".") || leaves(folder, entry))).toEqual([]);
});
