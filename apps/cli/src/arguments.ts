// The command line's syntax.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { SETTING_KEYS, SETTINGS, variableOf } from "@multiedit/editor/settings";
import { errorMessage } from "@multiedit/files";

/** The most bytes of a reply that every known MCP client keeps. */
const MIN_REPLY = 8192;

/** The text of `--help`. */
export const HELP = `Usage:
  multiedit read PATH [--offset N] [--limit N]   print a file with anchors
  multiedit read PATH --symbol NAMES | --outline print some symbols, or the line that names each
  multiedit read [PATH] --find PATTERN           print the lines that match, in a file, a folder or a glob
  multiedit read [PATH] --symbol NAMES --uses    print the lines that refer to them
  multiedit read --items JSON                    print many things: a list of {path, symbol, find, lines, ...}
  multiedit edit [FILE] [--dry-run] [--json]     apply the request in FILE or on standard input
  multiedit patch [FILE] [--dry-run] [--json]    the same for a unified diff, or a patch in Codex's format
  multiedit undo [PATH] [--json]                 revert the latest edit, or the latest that touched PATH
  multiedit trust [DIR] [--revoke]               let a folder's code run, as a language server makes it, or forbid that
  multiedit forget                               remove this folder's undo history, views and trust from the store
  multiedit mcp [--root DIR]...                  serve the tools over MCP, inside these folders (default: the client's)

Options:
  --glob             with --symbol or --outline, PATH is a glob
  --lines RANGES     print only these lines: 1-20,80-95, or --lines=-30 for the last thirty
  --whole            with --find or --uses, print the declarations around the lines
  --anchors          with --find, --uses or --lines, print anchors
  --dry-run          print the patch and write nothing
  --json             print {ok, text, details}
  --conversation ID  use other views and undo history than this folder's own
  --set KEY=VALUE    give a setting, in place of its environment variable
  --max-reply BYTES  with mcp, the longest reply (default and least: ${MIN_REPLY})
  --help, --version

A request is JSON: {"edits": [{"path": "a.ts", "old": "foo", "new": "bar"}]}
A step has path or glob; one of old, from/to, symbol, regex, ast, json, or none for the whole file;
an action (replace, before, after, delete, rename); new or source; and a count.

Exit status: 0 applied, 1 refused, 2 wrong usage.`;

/** The command was typed wrongly. It ends with status 2. */
export class UsageError extends Error {}

/** The arguments of `multiedit mcp`. `env` is the environment with the settings that `--set` gives. */
export interface Service {
  readonly name: "mcp";
  readonly env: NodeJS.ProcessEnv;
  readonly roots?: readonly string[];
  readonly maxReply: number;
}

/** A command that works on files, with its arguments. */
export type Job = Pick<Service, "env"> & { readonly conversation?: string; readonly json: boolean } & (
    | { readonly name: "trust"; readonly folder: string; readonly isTrusted: boolean }
    | { readonly name: "read"; readonly request: object }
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
  find: { type: "string" },
  uses: { type: "boolean" },
  whole: { type: "boolean" },
  lines: { type: "string" },
  anchors: { type: "boolean" },
  items: { type: "string" },
  root: { type: "string", multiple: true },
  "max-reply": { type: "string" },
  set: { type: "string", multiple: true },
  revoke: { type: "boolean" },
  conversation: { type: "string" },
  "dry-run": { type: "boolean" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

const ALLOWED = new Map([
  ["read", ["offset", "limit", "symbol", "outline", "glob", "find", "uses", "whole", "lines", "anchors", "items"]],
  ["edit", ["dry-run", "json"]],
  ["patch", ["dry-run", "json"]],
  ["mcp", ["root", "max-reply"]],
  ["trust", ["revoke"]],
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

/** The variable and the text that `--set KEY=VALUE` stands for. */
function variableFor(assignment: string): [string, string] {
  const key = SETTING_KEYS.find((known) => assignment.startsWith(`${known}=`));
  if (!key) throw new UsageError(`--set takes KEY=VALUE, not "${assignment}". The keys: ${SETTING_KEYS.join(", ")}`);
  const text = assignment.slice(key.length + 1);
  const { accepts, fromText, expected } = SETTINGS[key];
  if (!accepts(fromText(text))) throw new UsageError(`--set ${key} must be ${expected}, not "${text}"`);
  return [variableOf(key), text];
}

function realFolder(taker: string, path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${taker} takes a folder, and "${path}" is none`);
  return realpathSync.native(path);
}

/** The command that the arguments ask for. Throws `UsageError`. */
export function parseCommand(args: string[]): Job | Service | { name: "help" } | { name: "version" } {
  const { values, positionals } = parse(args);
  if (values.help) return { name: "help" };
  if (values.version) return { name: "version" };
  const [name, operand, ...extra] = positionals;
  const allowed = ALLOWED.get(name);
  if (!allowed)
    throw new UsageError(
      name ? `unknown command "${name}"` : "give a command: read, edit, patch, undo, trust, forget or mcp",
    );
  const stray = Object.keys(values).find((option) => !["conversation", "set", ...allowed].includes(option));
  if (stray) throw new UsageError(`${name} does not take --${stray}`);
  if (extra.length > 0) throw new UsageError(`${name} takes one file, not ${extra.length + 1}`);

  const env = { ...process.env, ...Object.fromEntries(values.set?.map(variableFor) ?? []) };
  const common = { env, conversation: values.conversation, json: values.json === true };
  if (name === "trust") return { ...common, name, folder: realFolder(name, operand ?? "."), isTrusted: !values.revoke };
  if (name === "forget") {
    if (operand || values.conversation) throw new UsageError("forget takes no arguments: it covers the working folder");
    return { ...common, name };
  }
  if (name === "mcp") {
    if (operand || values.conversation) throw new UsageError("mcp takes only --root, --max-reply and --set");
    const maxReply = positive("max-reply", values["max-reply"]) ?? MIN_REPLY;
    if (maxReply < MIN_REPLY) throw new UsageError(`--max-reply must be at least ${MIN_REPLY}`);
    return { name, env, maxReply, roots: values.root?.map((root) => realFolder("--root", root)) };
  }
  if (name === "edit" || name === "patch")
    return { ...common, name, file: operand === "-" ? undefined : operand, dryRun: values["dry-run"] === true };
  if (name === "undo") return { ...common, name, path: operand };
  const { symbol, outline, find, uses, whole, lines, anchors, items } = values;
  if (!operand && !symbol && !find && !items) throw new UsageError("read needs a PATH");
  const page = { offset: positive("offset", values.offset), limit: positive("limit", values.limit) };
  const files = { path: operand, glob: values.glob ? operand : undefined };
  return {
    ...common,
    name: "read",
    request: { ...files, ...page, symbol, outline, find, uses, whole, lines, anchors, items },
  };
}
