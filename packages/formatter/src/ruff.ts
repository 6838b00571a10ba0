// Ruff's formatter, embedded. It only reads the project's settings, so it needs no trust.
import { filesIn, holds, projectFolders, type Tool } from "./tool.ts";
import { Worker } from "./worker/worker.ts";

export const ruff: Tool = async (path, { cwd, kept }) => {
  // The embedded build takes every text for a module, and stubs have another layout.
  if (!path.endsWith(".py")) return undefined;
  const config = filesIn(projectFolders(path, cwd), [".ruff.toml", "ruff.toml", "pyproject.toml"]).find(
    (own) => own.endsWith("ruff.toml") || holds(own, /^\s*\[+\s*tool\.(ruff|black)\b/m),
  );
  const worker = kept("ruff", [], () => new Worker());
  return config ? { name: "ruff", format: (own, text) => worker.run("ruff", own, text, config) } : undefined;
};
