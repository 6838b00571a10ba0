// What a Rust package says of how it is compiled.
import { join } from "node:path";
import { foldersAbove } from "@multiedit/files";
import type { Project } from "../../project/project.ts";

/** The text of the nearest one above a file. */
export async function manifestAbove(project: Project, path: string): Promise<string | undefined> {
  for (const folder of foldersAbove(path)) {
    const manifest = await project.text(join(folder, "Cargo.toml"));
    if (manifest !== undefined) return manifest;
  }
  return undefined;
}

/** Whether a crate makes an unused import an error, in its root or among the lints of its manifest. */
export async function deniesUnusedImports(project: Project, root: string): Promise<boolean> {
  const inRoot = /^#!\[[^\]]*\bdeny\([^)]*\b(warnings|unused|unused_imports)\b/m;
  const inManifest = /^(warnings|unused|unused[_-]imports)\s*=.*"deny"/m;
  return inRoot.test((await project.text(root)) ?? "") || inManifest.test((await manifestAbove(project, root)) ?? "");
}
