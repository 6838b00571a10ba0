// How ruff's and black's settings are read. The editor's `formatting.test.ts` has whole calls.
import { join } from "node:path";
import { workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { Formatters } from "../src/index.ts";

const SINGLE = '[format]\nquote-style = "single"\n';

test.each([
  ["no settings", { "pyproject.toml": "[project]\n" }, undefined],
  ["the nearest file", { "ruff.toml": "", "src/.ruff.toml": SINGLE }, "a = 'x'\n"],
  ["a file that it extends", { "base.toml": SINGLE, "src/ruff.toml": 'extend = "../base.toml"' }, "a = 'x'\n"],
  ["an exclusion", { "ruff.toml": '[format]\nexclude = ["src/*.py"]' }, 'a="x"'],
  ["black's exclusion", { "pyproject.toml": "[tool.black]\nextend-exclude = '''\n^/src/ # made\n'''" }, 'a="x"'],
])("%s", async (_, files, text) => {
  const cwd = workspace(files);
  const formatters = new Formatters(cwd);
  const path = join(cwd, "src/a.py");
  const result = await (await formatters.formatterFor(path))?.format(path, 'a="x"');
  formatters.stop();
  expect(result?.text).toBe(text);
});
