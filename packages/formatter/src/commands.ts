// Formatters that take a text on their input: rustfmt, and any command that a setting names.

import { basename, parse } from "node:path";
import { foldersAbove, projectProgram, systemProgram } from "@multiedit/files";
import { NEEDS_TRUST } from "@multiedit/text";
import { extensionOf, languageOf } from "@multiedit/text/languages";
import { parseToml, tableOf } from "./toml.ts";
import { filesIn, filter, type Place, readText, type Tool, unusable } from "./tool.ts";

const RUSTFMT_CONFIGS = [".rustfmt.toml", "rustfmt.toml"];

function commandFor(path: string, { commands }: Place): readonly string[] | undefined {
  const byKey = new Map(Object.entries(commands));
  return byKey.get(extensionOf(path)) ?? byKey.get(languageOf(path).name);
}

/** A project's settings may name it, so it needs trust. */
export const named: Tool = {
  takes: (path, place) => commandFor(path, place) !== undefined,

  // By custom, a program's settings have its name in theirs, as `.clang-format` and `stylua.toml` do.
  settingsIn(name, text, { commands }) {
    const mentions = ([program, ...args]: readonly string[]) =>
      name.replace(/^[._]/, "").split(".")[0] === basename(program) || args.some((arg) => arg.endsWith(name));
    return name === ".editorconfig" || Object.values(commands).some(mentions) ? text : undefined;
  },

  async find(path, place) {
    const { cwd, isTrusted, timeLimitMs } = place;
    const [command, ...args] = commandFor(path, place) ?? [];
    const name = basename(command);
    const program = await projectProgram(command, cwd, isTrusted);
    if (program === "missing") return unusable(name, "is not installed");
    if (program === "untrusted") return unusable(name, NEEDS_TRUST);
    const argsFor = (file: string) => args.map((arg) => arg.replaceAll("$FILE", () => file));
    return filter(name, program, argsFor, { cwd, timeLimitMs });
  },
};

/** It runs outside the project, so that rustup reads no toolchain file. */
export const rustfmt: Tool = {
  takes: (path) => path.endsWith(".rs"),

  settingsIn(name, text) {
    if (name === "Cargo.toml") return editionIn(text);
    return RUSTFMT_CONFIGS.includes(name) ? text : undefined;
  },

  async find(path, { timeLimitMs }) {
    const program = systemProgram("rustfmt");
    if (!program) return unusable("rustfmt", "is not installed");
    const folders = foldersAbove(path);
    const [config] = filesIn(folders, RUSTFMT_CONFIGS);
    const editions = filesIn(folders, ["Cargo.toml"]).map((manifest) => editionIn(readText(manifest)));
    const edition = editions.find(Boolean);
    const args = [...(config ? ["--config-path", config] : []), ...(edition ? ["--edition", edition] : [])];
    const env = { ...process.env, RUSTUP_AUTO_INSTALL: "0" };
    return filter("rustfmt", program, () => args, { cwd: parse(path).root, env, timeLimitMs });
  },
};

/** The edition that a `Cargo.toml` gives. Undefined if its crate takes that of a workspace further up. */
function editionIn(manifestText: string): string | undefined {
  const manifest = parseToml(manifestText);
  const ofCrate = manifest.package ? (tableOf(manifest.package).edition ?? "2015") : undefined;
  const ofWorkspace = tableOf(tableOf(manifest.workspace).package).edition;
  return [ofCrate, ofWorkspace].find((edition) => typeof edition === "string");
}
