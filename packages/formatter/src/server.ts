// A formatter that stays running as a language server.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { Process, type Program, Queue } from "@multiedit/files";
import { Change, Doc, type Formatted } from "@multiedit/text";
import type { MessageConnection, Position, TextEdit } from "vscode-languageserver-protocol/node";
import { CRASHED, TIMED_OUT } from "./tool.ts";
import { IDLE_MS } from "./worker/worker.ts";

export class FormatServer {
  private readonly program: Program;
  private readonly root: string;
  private readonly jobs = new Queue();
  private running?: { process: Process; channel: MessageConnection };

  /** `root` is the folder of its configuration. */
  constructor(program: Program, root: string) {
    this.program = program;
    this.root = root;
  }

  format(path: string, text: string, timeLimitMs: number): Promise<Formatted> {
    return this.jobs.run(async () => {
      let failure = CRASHED;
      const onLimit = () => {
        failure = TIMED_OUT;
      };
      const startClock = (process: Process) => process.killAfter(timeLimitMs, { onLimit });
      try {
        const { process, channel } = this.running ?? (await this.start(startClock));
        startClock(process);
        const textDocument = { uri: pathToFileURL(path).href };
        await channel.sendNotification("textDocument/didOpen", {
          textDocument: { ...textDocument, languageId: "", version: 1, text },
        });
        const options = { tabSize: 2, insertSpaces: true };
        const edits = await channel.sendRequest<TextEdit[] | null>("textDocument/formatting", {
          textDocument,
          options,
        });
        await channel.sendNotification("textDocument/didClose", { textDocument });
        process.killAfter(IDLE_MS, { isIdle: true });
        const doc = new Doc(text);
        const at = ({ line, character }: Position) => Math.min(text.length, doc.startOf(line) + character);
        const splices = (edits ?? []).map(({ range, newText }) => ({
          from: at(range.start),
          to: at(range.end),
          insert: newText,
        }));
        return { text: new Change(text.length, splices).apply(text) };
      } catch {
        this.stop();
        return failure;
      }
    });
  }

  stop(): void {
    this.running?.process.kill();
    this.running?.channel.dispose();
    this.running = undefined;
  }

  private async start(startClock: (process: Process) => void) {
    const { createMessageConnection } = await import("vscode-languageserver-protocol/node");
    const process = new Process(this.program, ["--lsp"], {
      cwd: this.root,
      stdio: ["pipe", "pipe", "ignore"],
    }).inBackground();
    const child = process.child as ChildProcessWithoutNullStreams;
    const running = { process, channel: createMessageConnection(child.stdout, child.stdin) };
    this.running = running;
    // Ending the channel rejects the request that is waiting.
    for (const event of ["exit", "error"]) child.on(event, () => this.running === running && this.stop());
    startClock(process);
    running.channel.listen();
    const workspaceFolders = [{ uri: pathToFileURL(this.root).href, name: basename(this.root) }];
    await running.channel.sendRequest("initialize", {
      processId: null,
      rootUri: null,
      capabilities: {},
      workspaceFolders,
    });
    await running.channel.sendNotification("initialized", {});
    return running;
  }
}
