// gofmt. The texts that are asked for together are formatted by one run, since starting it takes longer than a file does.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode, type Program, Queue, systemProgram } from "@multiedit/files";
import type { Formatted } from "@multiedit/text";
import { runToEnd, type Tool, unusable } from "./tool.ts";

const FILES_AT_A_TIME = 500;
const FAILED: Formatted = { failure: "failed" };
/** The name of a file at the start of an error's line. */
const FAULTY_FILE = /^\d+\.go(?=:)/gm;

interface Request {
  readonly text: string;
  readonly resolve: (result: Formatted) => void;
}

/** Formats copies of some texts in `folder`, which is empty. */
async function formatIn(folder: string, program: Program, texts: readonly string[], timeLimitMs: number) {
  const names = texts.map((_, n) => `${n}.go`);
  for (const [n, name] of names.entries()) writeFileSync(join(folder, name), texts[n]);
  const result = await runToEnd(program, ["-w", "."], { cwd: folder, input: "", timeLimitMs });
  if (!("status" in result)) return names.map(() => result);
  const faulty = new Set(result.stderr.match(FAULTY_FILE));
  if (result.status !== 0 && faulty.size === 0) return names.map(() => FAILED);
  return names.map(
    (name): Formatted => (faulty.has(name) ? FAILED : { text: readFileSync(join(folder, name), "utf8") }),
  );
}

/** It runs outside the project: version managers pick a program by the files of their folder. */
async function formatAll(program: Program, texts: readonly string[], timeLimitMs: number): Promise<Formatted[]> {
  const folder = mkdtempSync(join(tmpdir(), "multiedit-gofmt-"));
  try {
    return await formatIn(folder, program, texts, timeLimitMs);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gathers the texts that come in one turn of the event loop, or while an earlier batch is running. */
class Batches {
  private readonly waiting: Request[] = [];
  private readonly runs = new Queue();

  format(program: Program, text: string, timeLimitMs: number): Promise<Formatted> {
    if (this.waiting.length === 0) setImmediate(() => this.runs.run(() => this.run(program, timeLimitMs)));
    return new Promise((resolve) => this.waiting.push({ text, resolve }));
  }

  /** No process stays between batches. */
  stop(): void {}

  private async run(program: Program, timeLimitMs: number): Promise<void> {
    const batch = this.waiting.splice(0);
    const texts = batch.map(({ text }) => text);
    const results = await formatAll(program, texts, timeLimitMs).catch((error) =>
      texts.map((): Formatted => ({ failure: `failed (${errorCode(error) ?? "error"})` })),
    );
    for (const [n, { resolve }] of batch.entries()) resolve(results[n]);
  }
}

export const gofmt: Tool = {
  takes: (path) => path.endsWith(".go"),
  settingsIn: () => undefined,

  async find(_path, { timeLimitMs, kept }) {
    const program = systemProgram("gofmt");
    if (!program) return unusable("gofmt", "is not installed");
    const batches = kept("gofmt", [], () => new Batches());
    return {
      name: "gofmt",
      filesAtATime: FILES_AT_A_TIME,
      format: (_file, text) => batches.format(program, text, timeLimitMs),
    };
  },
};
