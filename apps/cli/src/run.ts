import { createReadStream } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Conversation, Editor, forgetHistory, localDisk, type Outcome } from "@multiedit/editor";
import { errorMessage } from "@multiedit/files";
import { Syntax } from "@multiedit/syntax";
import { type Job, UsageError } from "./arguments.ts";
import { print } from "./output.ts";

/** Whether the job was applied. */
export async function run(job: Job): Promise<boolean> {
  const request = job.name === "edit" ? await readRequest(job.file) : undefined;
  const disk = await localDisk(process.cwd(), { onRecovered: (message) => print(process.stderr, `${message}\n`) });
  const { store } = disk;
  const name = `cli:${JSON.stringify([disk.cwd, job.conversation ?? ""])}`;
  const ids = store?.noteIds(name) ?? [];
  const conversation = new Conversation({ store, name, branch: () => ({ ids }), onNote: (id) => ids.push(id) });
  // The same grammars as in pi.
  const syntax = new Syntax({
    grammarPrefixes: [join(process.env.PI_CODING_AGENT_DIR ?? join(homedir(), ".pi/agent"), "npm")],
  });
  // Without a store no run knows what an earlier one showed, so a refusal for unseen text could never be answered.
  const settings = () => ({ unseen: store && !store.hasFailed ? ("refuse" as const) : ("allow" as const) });
  const editor = new Editor({ ...disk, conversation, syntax, settings });
  // An interrupt rolls the commit back, where a kill would leave that to the next run.
  const interrupt = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupt.abort());
  const options = { signal: interrupt.signal, onWaiting: (text: string) => print(process.stderr, `${text}\n`) };
  try {
    if (job.name === "forget") return report(job, await forgetHistory(disk));
    if (job.name === "read") return report(job, await editor.read(job));
    if (job.name === "undo") return report(job, await editor.undo(job.path, options));
    if (!job.dryRun) return report(job, await editor.edit(request, options));
    const preview = await editor.preview(request, options);
    if (job.json || !preview.ok) return report(job, preview);
    print(process.stdout, preview.patch());
    return true;
  } finally {
    for (const notice of conversation.takeNotices(disk.notices)) print(process.stderr, `${notice}\n`);
    syntax.close();
    store?.close();
  }
}

function report({ json }: Job, { ok, text, details }: Pick<Outcome, "ok" | "text"> & Partial<Outcome>): boolean {
  if (json) print(process.stdout, `${JSON.stringify({ ok, text, details })}\n`);
  else print(ok ? process.stdout : process.stderr, `${text}\n`);
  return ok;
}

async function readRequest(file: string | undefined): Promise<unknown> {
  if (!file && process.stdin.isTTY) throw new UsageError("edit needs a request: name a FILE, or pipe one in");
  try {
    const bytes = await buffer(file ? createReadStream(file) : process.stdin);
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new UsageError(
      `the request in ${file ?? "standard input"} cannot be read as UTF-8 JSON: ${errorMessage(error)}`,
    );
  }
}
