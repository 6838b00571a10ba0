// Carries out one parsed command.
import { createReadStream, realpathSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { buffer } from "node:stream/consumers";
import { type Outcome, openWorkspace, patchText, type Workspace } from "@multiedit/editor";
import { errorMessage } from "@multiedit/files";
import { type Job, UsageError } from "./arguments.ts";
import { print } from "./output.ts";

const tell = (message: string) => print(process.stderr, `${message}\n`);

/** Whether the job was applied. */
export async function run(job: Job): Promise<boolean> {
  const request = job.name === "edit" || job.name === "patch" ? await readRequest(job.name, job.file) : undefined;
  const cwd = job.name === "trust" ? job.folder : realpathSync.native(".");
  const workspace: Workspace = await openWorkspace(cwd, {
    env: job.env,
    conversation: { name: `cli:${JSON.stringify([cwd, job.conversation ?? ""])}` },
    // Without a store no run knows what an earlier one showed, so a refusal for unseen text could never be answered.
    settings: () => (workspace.stateFolder ? {} : { unseen: "allow" }),
    onNotice: tell,
  });
  const { editor } = workspace;
  // An interrupt rolls the commit back, where a kill would leave that to the next run.
  const interrupt = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => interrupt.abort());
  const options = {
    signal: interrupt.signal,
    onWaiting: tell,
    askTrust: (text: string) => ask(text, interrupt.signal),
  };
  try {
    if (job.name === "trust") return report(job, workspace.trust(job.isTrusted));
    if (job.name === "forget") return report(job, await workspace.forget());
    if (job.name === "read") return report(job, await editor.read(job.request, options));
    if (job.name === "undo") return report(job, await editor.undo(job.path, options));
    if (!job.dryRun) return report(job, await editor.edit(request, options));
    const preview = await editor.preview(request, options);
    if (job.json || !preview.ok) return report(job, preview);
    print(process.stdout, preview.patch());
    for (const { code, message } of preview.details.warnings ?? []) tell(`[${code}] ${message}`);
    return true;
  } finally {
    for (const notice of editor.options.conversation.takeNotices(workspace.notices)) tell(notice);
    await workspace.close();
  }
}

/** Asks the person at the terminal, if there is one. Only yes and no are answers. */
async function ask(question: string, signal: AbortSignal): Promise<boolean | undefined> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return undefined;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [yes/no] `, { signal }).catch(() => "");
  terminal.close();
  return /^(y|yes|n|no)$/i.test(answer.trim()) ? /^y/i.test(answer.trim()) : undefined;
}

function report({ json }: Job, { ok, text, details }: Pick<Outcome, "ok" | "text"> & Partial<Outcome>): boolean {
  if (json) print(process.stdout, `${JSON.stringify({ ok, text, details })}\n`);
  else print(ok ? process.stdout : process.stderr, `${text}\n`, { ok, ...details });
  return ok;
}

async function readRequest(name: "edit" | "patch", file: string | undefined): Promise<unknown> {
  const what = name === "edit" ? "request" : "patch";
  if (!file && process.stdin.isTTY) throw new UsageError(`${name} needs a ${what}: name a FILE, or pipe one in`);
  try {
    const bytes = await buffer(file ? createReadStream(file) : process.stdin);
    if (name === "patch") return { patch: patchText(bytes) || "\n" };
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    const form = name === "edit" ? " as UTF-8 JSON" : "";
    throw new UsageError(`the ${what} in ${file ?? "standard input"} cannot be read${form}: ${errorMessage(error)}`);
  }
}
