// gofmt. The texts that are asked for together are formatted by one run, since starting it takes longer than a file does.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { errorCode, type Program, Queue, systemProgram } from "@multiedit/files";
import type { Formatted } from "@multiedit/text";
import { runToEnd, type Tool, unusable } from "./tool.ts";

const FILES_AT_A_TIME = 500;
const FAILED: Formatted = { failure: "failed" };

interface Request {
  readonly text: string;
  readonly resolve: (result: Formatted) => void;
}

/** Formats copies of some texts in `folder`, which is empty. */
async function formatIn(folder: string, program: Program, texts: readonly string[], timeLimitMs: number) {
  const paths = texts.map((_, n) => join(folder, `${n}.go`));
  for (const [n, path] of paths.entries()) writeFileSync(path, texts[n]);
  // Version managers pick a program by the files in and above its folder. Anyone can put those in the temporary one.
  const result = await runToEnd(program, ["-w", folder], { cwd: parse(folder).root, input: "", timeLimitMs });
  if (!("status" in result)) return paths.map(() => result);
  const faulty = new Set(paths.filter((path) => result.stderr.includes(`${path}:`)));
  if (result.status !== 0 && faulty.size === 0) return paths.map(() => FAILED);
  return paths.map((path): Formatted => (faulty.has(path) ? FAILED : { text: readFileSync(path, "utf8") }));
}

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
