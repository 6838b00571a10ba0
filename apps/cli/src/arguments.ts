// The command line's syntax.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import type { ReadArguments } from "@multiedit/editor/tools";
import { errorMessage } from "@multiedit/files";

/** The text of `--help`. */
export const HELP = `Usage:
  multiedit read PATH [--offset N] [--limit N]   print a file with anchors
  multiedit read PATH --symbol NAMES | --outline print some symbols, or the line that names each
  multiedit edit [FILE] [--dry-run] [--json]     apply the request in FILE or on standard input
  multiedit patch [FILE] [--dry-run] [--json]    the same for a unified diff, or a patch in Codex's format
  multiedit undo [PATH] [--json]                 revert the latest edit, or the latest that touched PATH
  multiedit forget                               remove this folder's undo history and views from the store
  multiedit mcp [--root DIR]...                  serve the tools over MCP, inside these folders (default: this one)

Options:
  --glob             with --symbol or --outline, PATH is a glob
  --dry-run          print the patch and write nothing
  --json             print {ok, text, details}
  --conversation ID  use other views and undo history than this folder's own
  --help, --version

A request is JSON: {"edits": [{"path": "a.ts", "old": "foo", "new": "bar"}]}
A step has path or glob; one of old, from/to, symbol, regex, ast, json, or none for the whole file;
an action (replace, before, after, delete, rename); new or source; and a count.

Exit status: 0 applied, 1 refused, 2 wrong usage.`;

/** The command was typed wrongly. It ends with status 2. */
export class UsageError extends Error {}

/** A command that works on files, with its arguments. */
export type Job = { readonly conversation?: string; readonly json: boolean } & (
  | ({ readonly name: "read" } & ReadArguments)
  | { readonly name: "edit" | "patch"; readonly file?: string; readonly dryRun: boolean }
  | { readonly name: "undo"; readonly path?: string }
  | { readonly name: "forget" }
);

const OPTIONS = {
  offset: { type: "string" },
  limit: { type: "string" },
  symbol: { type: "string" },
  outline: { type: "boolean" },
  glob: { type: "boolean" },
  root: { type: "string", multiple: true },
  conversation: { type: "string" },
  "dry-run": { type: "boolean" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

const ALLOWED = new Map([
  ["read", ["offset", "limit", "symbol", "outline", "glob"]],
  ["edit", ["dry-run", "json"]],
  ["patch", ["dry-run", "json"]],
  ["mcp", ["root"]],
  ["undo", ["json"]],
  ["forget", []],
]);

/** This package's version. */
export const version = (): string =>
  JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version;

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(errorMessage(error));
  }
}

function positive(option: string, text: string | undefined): number | undefined {
  if (text !== undefined && !/^[1-9]\d{0,14}$/.test(text))
    throw new UsageError(`--${option} takes a positive whole number, not "${text}"`);
  return text === undefined ? undefined : Number(text);
}

function realFolder(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`--root takes a folder, and "${path}" is none`);
  return realpathSync.native(path);
}

/** The command that the arguments ask for. Throws `UsageError`. */
export function parseCommand(
  args: string[],
): Job | { name: "mcp"; roots: string[] } | { name: "help" } | { name: "version" } {
  const { values, positionals } = parse(args);
  if (values.help) return { name: "help" };
  if (values.version) return { name: "version" };
  const [name, operand, ...extra] = positionals;
  const allowed = ALLOWED.get(name);
  if (!allowed)
    throw new UsageError(name ? `unknown command "${name}"` : "give a command: read, edit, patch, undo, forget or mcp");
  const stray = Object.keys(values).find((option) => option !== "conversation" && !allowed.includes(option));
  if (stray) throw new UsageError(`${name} does not take --${stray}`);
  if (extra.length > 0) throw new UsageError(`${name} takes one file, not ${extra.length + 1}`);

  const common = { conversation: values.conversation, json: values.json === true };
  if (name === "forget") {
    if (operand || values.conversation) throw new UsageError("forget takes no arguments: it covers the working folder");
    return { ...common, name };
  }
  if (name === "mcp") {
    if (operand || values.conversation) throw new UsageError("mcp takes only --root");
    return { name, roots: (values.root ?? ["."]).map(realFolder) };
  }
  if (name === "edit" || name === "patch")
    return { ...common, name, file: operand === "-" ? undefined : operand, dryRun: values["dry-run"] === true };
  if (name === "undo") return { ...common, name, path: operand };
  if (!operand) throw new UsageError("read needs a PATH");
  return {
    ...common,
    name: "read",
    path: operand,
    glob: values.glob ? operand : undefined,
    symbol: values.symbol,
    outline: values.outline,
    offset: positive("offset", values.offset),
    limit: positive("limit", values.limit),
  };
}
