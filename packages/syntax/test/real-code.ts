import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** If a variable names a folder, a function that gives `[path, text]` for each file of a type under it. */
export const codeIn = (variable, extension) =>
  process.env[variable] &&
  (() =>
    readdirSync(process.env[variable], { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith(extension) && !/testdata/.test(entry.parentPath))
      .map(({ parentPath, name }) => join(parentPath, name))
      .sort()
      .map((path) => [path, readFileSync(path, "utf8")]));
