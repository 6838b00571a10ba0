// Formatters that are commands: gofmt, rustfmt, and any that a setting names.
import { readFileSync } from "node:fs";
import { basename, parse } from "node:path";
import { foldersAbove, projectProgram, systemProgram } from "@multiedit/files";
import { extensionOf, languageOf } from "@multiedit/text/languages";
import { filesIn, filter, type Tool } from "./tool.ts";

/** A project's settings may name it, so it needs trust. */
export const named: Tool = async (path, { cwd, commands, isTrusted }) => {
  const given = new Map(Object.entries(commands));
  const [name, ...args] = given.get(extensionOf(path)) ?? given.get(languageOf(path).name) ?? [];
  if (name === undefined) return undefined;
  const program = await projectProgram(name, cwd, isTrusted);
  if (typeof program !== "string")
    return filter(basename(name), program, (own) => args.map((arg) => arg.replaceAll("$FILE", () => own)), { cwd });
  // No other formatter stands in for the one that was named.
  return {
    name: basename(name),
    format: async (_, text) => (program === "missing" ? { failure: "is not installed" } : { text }),
  };
};

/** Both run outside the project: rustup, and version managers like it, pick a program by the files of their folder. */
export const gofmt: Tool = async (path) => {
  const program = path.endsWith(".go") ? systemProgram("gofmt") : undefined;
  return program && filter("gofmt", program, () => [], { cwd: parse(path).root });
};

export const rustfmt: Tool = async (path) => {
  const program = path.endsWith(".rs") ? systemProgram("rustfmt") : undefined;
  if (!program) return undefined;
  const [config] = filesIn(foldersAbove(path), [".rustfmt.toml", "rustfmt.toml"]);
  const edition = await editionOf(path);
  const args = [...(config ? ["--config-path", config] : []), ...(edition ? ["--edition", edition] : [])];
  const env = { ...process.env, RUSTUP_AUTO_INSTALL: "0" };
  return filter("rustfmt", program, () => args, { cwd: parse(path).root, env });
};

let toml: Promise<typeof import("toml-eslint-parser")> | undefined;

type Package = { package?: { edition?: unknown } };

/** That of the file's crate, which may take it from its workspace. */
async function editionOf(path: string): Promise<string | undefined> {
  toml ??= import("toml-eslint-parser");
  const { getStaticTOMLValue, parseTOML } = await toml;
  for (const file of filesIn(foldersAbove(path), ["Cargo.toml"])) {
    const manifest: Package & { workspace?: Package } = getStaticTOMLValue(parseTOML(readFileSync(file, "utf8")));
    const own = manifest.package?.edition;
    const edition =
      typeof own === "object" || !manifest.package ? manifest.workspace?.package?.edition : (own ?? "2015");
    if (typeof edition === "string") return edition;
  }
  return undefined;
}
