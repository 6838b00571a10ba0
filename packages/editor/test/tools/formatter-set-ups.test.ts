// A new file comes out as the formatter's own command leaves it, in the current version and in an older one.
import { spawnSync } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { installFormatters, readTree, workspace } from "@multiedit/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { trusted } from "../trusted.ts";
import { SET_UPS } from "./set-ups.ts";

const OLDER = process.env.OLDER_TOOLS;
const PACKAGES = { biome: "@biomejs/biome", prettier: "prettier", oxfmt: "oxfmt" };
const ARGUMENTS = {
  ruff: ["format", "--no-cache", "."],
  black: ["."],
  biome: ["format", "--write", "."],
  prettier: ["--write", "."],
  oxfmt: ["."],
  gofmt: ["-w", "."],
  rustfmt: ["--edition", "2021", "a.rs"],
};

function project(files, age) {
  const cwd = workspace(files, { git: true });
  installFormatters(cwd);
  if (age === "current") return cwd;
  for (const [folder, name] of Object.entries(PACKAGES)) {
    rmSync(join(cwd, "node_modules", name));
    symlinkSync(join(OLDER, folder, "node_modules", name), join(cwd, "node_modules", name));
  }
  return cwd;
}

const cases = Object.entries(SET_UPS).flatMap(([tool, setUps]) =>
  setUps.flatMap((setUp) => ["current", "older"].map((age) => [tool, age, ...setUp])),
);

test.each(cases)("%s, %s: %s", async (tool, age, _, settings, files) => {
  if (age === "older") vi.stubEnv("PATH", `${join(OLDER, "bin")}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  const judged = project({ ...settings, ...files }, age);
  const program = PACKAGES[tool] ? `./node_modules/${PACKAGES[tool]}/bin/${tool}` : tool;
  const script =
    tool === "prettier"
      ? `./node_modules/prettier/${age === "older" ? "bin-prettier.js" : "bin/prettier.cjs"}`
      : program;
  const { status, stderr } = spawnSync(script, ARGUMENTS[tool], { cwd: judged, encoding: "utf8" });
  expect(status, stderr).toBe(0);

  const t = await trusted(project(settings, age), { typeCheck: false });
  const { text } = await t.applied(Object.entries(files).map(([path, content]) => ({ path, new: content })));
  const newFilesIn = (folder) => Object.keys(files).map((name) => [name, readTree(folder)[name]]);
  expect(newFilesIn(t.cwd)).toEqual(newFilesIn(judged));
  expect(text).toContain("format: ok");
});
