// The commands and options that are known to print lines as they are.
import { EXPANDED } from "./command.ts";
import type { Escapes } from "./displays.ts";

/** A command that prints some of its input's lines unchanged, perhaps numbered. */
export interface Viewer {
  readonly kind: "view";
  readonly operands: readonly string[];
  /** The lines that it prints of an input of `count` lines. */
  readonly pick: (count: number) => number[];
  readonly numbers?: "all" | "nonblank";
  /** Whether it prints `==> name <==` above each of several files. */
  readonly headers?: boolean;
  /** Whether it spells the lines out as bytes or escapes. */
  readonly displays?: boolean;
  /** For `cat`, which escapes those are. */
  readonly escapes?: Escapes;
  /** For a dump, its program. */
  readonly dumper?: string;
}

/** A command that prints the lines that match. */
export interface Searcher {
  readonly kind: "search";
  readonly operands: readonly string[];
  readonly numbered: boolean;
}

/** One command of a pipeline. */
export type Stage = Viewer | Searcher;

const range = (from: number, to: number) => Array.from({ length: Math.max(0, to - from) }, (_, n) => from + n);
const everything = (count: number) => range(0, count);

/** Splits words into options and operands. `valued` lists the options that take a value, as `n` or `--lines`. */
function readOptions(words: readonly string[], valued: readonly string[]) {
  const options: [name: string, value: string][] = [];
  const operands: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--") operands.push(...rest.splice(0));
    else if (word.startsWith("--")) {
      const [name, ...value] = word.split("=");
      options.push([name, value.length === 0 && valued.includes(name) ? (rest.shift() ?? "") : value.join("=")]);
    } else if (/^-\d+$/.test(word)) options.push(["#", word.slice(1)]);
    else if (word.startsWith("-") && word.length > 1) {
      for (let at = 1; at < word.length; at++) {
        const takesValue = valued.includes(word[at]);
        options.push([word[at], takesValue ? word.slice(at + 1) || (rest.shift() ?? "") : ""]);
        if (takesValue) break;
      }
    } else operands.push(word);
  }
  const has = (...names: string[]) => options.some(([name]) => names.includes(name));
  const only = (names: readonly string[]) => options.every(([name]) => names.includes(name));
  return { options, operands, has, only };
}

function cat(words: readonly string[]): Viewer | undefined {
  const { operands, has, only } = readOptions(words, []);
  const escapes = [..."AveEtT", "--show-all"];
  if (!only([...escapes, "n", "--number"])) return undefined;
  return {
    kind: "view",
    operands,
    pick: everything,
    numbers: has("n", "--number") ? "all" : undefined,
    displays: has(...escapes),
    escapes: {
      controls: has(..."Avet", "--show-all"),
      tabs: has(..."AtT", "--show-all"),
      ends: has(..."AeE", "--show-all"),
    },
  };
}

function nl(words: readonly string[]): Viewer | undefined {
  const { options, operands } = readOptions(words, ["b"]);
  if (!options.every(([name, value]) => name === "b" && value === "a")) return undefined;
  return { kind: "view", operands, pick: everything, numbers: options.length > 0 ? "all" : "nonblank" };
}

function headOrTail(program: string, words: readonly string[]): Viewer | undefined {
  const { options, operands, only } = readOptions(words, ["n", "--lines"]);
  const [, sign, digits] = /^([+-]?)(\d+)$/.exec(options.at(-1)?.[1] ?? "10") ?? [];
  if (!digits || !only(["n", "--lines", "#"])) return undefined;
  const n = Number(digits);
  const pick = (count: number) =>
    program === "head"
      ? range(0, sign === "-" ? count - n : Math.min(n, count))
      : range(Math.max(0, sign === "+" ? n - 1 : count - n), count);
  return { kind: "view", operands, pick, headers: true };
}

function sed(words: readonly string[]): Viewer | undefined {
  const { options, operands, has, only } = readOptions(words, ["e"]);
  const scripts = has("e")
    ? options.filter(([name]) => name === "e").map(([, script]) => script)
    : operands.splice(0, 1);
  const commands = scripts.flatMap((script) => script.split(";")).filter((text) => text.trim() !== "");
  const addresses = commands.map((text) => /^\s*(\d+|\$)\s*(?:,\s*(\+?\d+|\$))?\s*p\s*$/.exec(text));
  if (!has("n") || !only(["n", "e"]) || addresses.includes(null)) return undefined;
  const pick = (count: number) =>
    (addresses as RegExpExecArray[])
      .flatMap(([, first, last = first]) => {
        const from = first === "$" ? count : Number(first);
        const to = last === "$" ? count : Number(last) + (last.startsWith("+") ? from : 0);
        return range(Math.max(0, from - 1), Math.min(count, Math.max(from, to)));
      })
      .sort((a, b) => a - b);
  return { kind: "view", operands, pick };
}

/** The options of the dump programs that take a value. */
const DUMP_OPTIONS: Readonly<Record<string, string>> = { od: "Atw", xxd: "cg", hexdump: "" };

function dump(program: string, words: readonly string[]): Viewer | undefined {
  const valued = [...DUMP_OPTIONS[program]];
  const { operands, only } = readOptions(words, valued);
  // A second operand of xxd is a file to write.
  return only([...valued, ..."abcCdovxpu"]) && operands.length < 2
    ? { kind: "view", operands, pick: everything, displays: true, dumper: program }
    : undefined;
}

const SHARED_VALUED = [..."eABCm", "--regexp", "--context", "--after-context", "--before-context", "--max-count"];
const SHARED_FLAGS = [
  ..."niFPwxvHa#",
  "--line-number",
  "--ignore-case",
  "--fixed-strings",
  "--word-regexp",
  "--invert-match",
  "--with-filename",
  "--color",
];
const SEARCH_OPTIONS = {
  grep: {
    valued: [...SHARED_VALUED, "--include", "--exclude", "--exclude-dir"],
    flags: [...SHARED_FLAGS, ..."rREGhsI", "--recursive", "--extended-regexp"],
  },
  rg: {
    valued: [...SHARED_VALUED, ..."gtT", "--glob", "--type", "--type-not", "--sort", "--color"],
    flags: [
      ...SHARED_FLAGS,
      ..."SsNuUL.",
      "--hidden",
      "--no-heading",
      "--no-ignore",
      "--smart-case",
      "--multiline",
      "--no-line-number",
    ],
  },
};

/** Reads a search. It takes only options that leave matching lines whole: no `-o`, `-l`, `-c` or `--replace`. */
function search(program: "grep" | "rg", words: readonly string[]): Searcher | undefined {
  const { valued, flags } = SEARCH_OPTIONS[program];
  const { operands, has, only } = readOptions(words, valued);
  if (!only([...valued, ...flags])) return undefined;
  return {
    kind: "search",
    operands: has("e", "--regexp") ? operands : operands.slice(1),
    numbered: has("n", "--line-number"),
  };
}

/** What one command does to lines. Undefined unless it and all its options are known to leave them as they are. */
export function parseStage([program, ...words]: readonly string[]): Stage | undefined {
  if (/^([ef]?grep|rg)$/.test(program)) return search(program === "rg" ? "rg" : "grep", words);
  if (words.some((word) => word.includes(EXPANDED) || word === "-")) return undefined;
  if (program === "cat") return cat(words);
  if (program === "nl") return nl(words);
  if (program === "sed") return sed(words);
  if (program === "head" || program === "tail") return headOrTail(program, words);
  return ["od", "xxd", "hexdump"].includes(program) ? dump(program, words) : undefined;
}
