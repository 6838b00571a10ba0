// Ruff's formatter, embedded. It only reads the project's settings, so it needs no trust.
import { filesIn, holds, projectFolders, type Tool } from "./tool.ts";

export const ruff: Tool = async (path, { cwd, workerFor }) => {
  // The embedded build takes every text for a module, and stubs have another layout.
  if (!path.endsWith(".py")) return undefined;
  const config = filesIn(projectFolders(path, cwd), [".ruff.toml", "ruff.toml", "pyproject.toml"]).find(
    (own) => own.endsWith("ruff.toml") || holds(own, /^\s*\[+\s*tool\.(ruff|black)\b/m),
  );
  const worker = workerFor("ruff", "");
  return config ? { name: "ruff", format: (own, text) => worker.run("ruff", own, text, config) } : undefined;
};
