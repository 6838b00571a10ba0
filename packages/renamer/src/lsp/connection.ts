// One language server's process, and requests to it that always end.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Process, type Program } from "@multiedit/files";
import { createMessageConnection, type MessageConnection, ResponseError } from "vscode-languageserver-protocol/node";

import type { Habits } from "./habits.ts";
import { Status } from "./status.ts";

const IDLE_MS = 300_000;
const POLL_MS = 10;
/** The protocol's codes for an answer that was dropped because something changed meanwhile. */
const OVERTAKEN = [-32801, -32802];
const MAX_TRIES = 5;
/** JSON-RPC's codes for a connection that broke, as against a server's own refusal. */
const BROKEN = [-32099, -32098, -32097, -32096];

type Channel = "stdio" | "socket";

/** A server that has died, hung or broken the protocol. Its process has been ended. */
class ServerFailure extends Error {
  readonly code = "ERR_SERVER";
  isTimeout = false;
}

async function sendQuietly(send: () => Promise<unknown> | undefined): Promise<void> {
  try {
    await send();
  } catch {
    // If the server has ended, the next question says so.
  }
}

/** A running server. */
export class Connection {
  private readonly process: Process;
  private readonly channels: { readonly stdio: MessageConnection; socket?: MessageConnection };
  readonly name: string;
  readonly timeLimitMs: number;
  private readonly ended = Promise.withResolvers<never>();
  /** The temporary folder for the server's own files, if it has any. */
  private readonly scratch: string;
  private lastWords = "";
  private openRequests = 0;
  readonly status = new Status();
  isAlive = true;

  constructor(program: Program, args: readonly string[], cwd: string, timeLimitMs: number, habits: Habits = {}) {
    const { settings = {}, environment, argumentsFor } = habits;
    this.name = basename(program.file);
    this.timeLimitMs = timeLimitMs;
    const scratch = environment || argumentsFor ? mkdtempSync(join(tmpdir(), "multiedit-server-")) : "";
    const allArgs = [...(argumentsFor?.(this.name, scratch) ?? []), ...args];
    const env = { ...process.env, ...environment?.(scratch) };
    this.process = new Process(program, allArgs, { cwd, env }).inBackground();
    this.scratch = scratch;
    const child = this.process.child as ChildProcessWithoutNullStreams;
    child.stderr.on("data", (data) => {
      this.lastWords = (this.lastWords + data).slice(-300);
    });
    child.on("error", (error) => this.end(`could not be started (${error.message})`));
    child.on("exit", (code, signal) => this.end(`ended (${signal ?? `status ${code}`}) ${this.lastWords}`.trim()));
    void Promise.allSettled([this.ended.promise]);

    const stdio = createMessageConnection(child.stdout, child.stdin);
    this.channels = { stdio };
    stdio.onError(([error]) => this.end(`broke the protocol (${error.message.slice(0, 100)})`));
    stdio.onNotification((method, params) => this.status.hear(method, params));
    // The library keeps this method from the handler for all others.
    stdio.onUnhandledProgress((params) => this.status.hear("$/progress", params));
    stdio.onRequest((method, params) => {
      this.status.hear(method, params);
      if (method === "workspace/applyEdit") return { applied: false };
      return method === "workspace/configuration" ? (params as { items: unknown[] }).items.map(() => settings) : null;
    });
    stdio.listen();
  }

  notify(method: string, params: object): void {
    void sendQuietly(() => this.channels.stdio.sendNotification(method, params));
  }

  /** Waits until something is so, and says whether it became so in time. Rejects if the server ends. */
  async until(isDone: () => boolean, timeMs: number, signal?: AbortSignal): Promise<boolean> {
    for (const due = performance.now() + timeMs; !isDone(); await delay(POLL_MS, undefined, { signal })) {
      if (!this.isAlive) return this.ended.promise;
      if (performance.now() > due) return false;
    }
    return true;
  }

  /** Opens a second channel, to a socket on which the server listens. False if that cannot be done. */
  async openSocket(path: string): Promise<boolean> {
    const stream = connect(path).on("error", () => undefined);
    const [connected] = await Promise.allSettled([once(stream, "connect")]);
    if (connected.status === "rejected") return false;
    this.channels.socket = createMessageConnection(stream.unref(), stream);
    this.channels.socket.listen();
    return true;
  }

  /** The answer, or the words in which the server declined. Rejects if it fails, or `signal` is aborted. */
  async ask<T>(
    method: string,
    params: object,
    signal?: AbortSignal,
    { over = "stdio" as Channel, timeLimitMs = this.timeLimitMs, tries = MAX_TRIES } = {},
  ): Promise<{ answer: T | null } | { declined: string }> {
    signal?.throwIfAborted();
    if (!this.isAlive) return this.ended.promise;
    const onLimit = () => this.end(`gave no answer within ${timeLimitMs / 1000} s`, { isTimeout: true });
    this.process.killAfter(timeLimitMs, { onLimit });
    this.openRequests++;
    signal?.addEventListener("abort", this.close);
    try {
      const channel = this.channels[over] as MessageConnection;
      return { answer: await Promise.race([this.ended.promise, channel.sendRequest<T | null>(method, params)]) };
    } catch (error) {
      if (error instanceof ResponseError && OVERTAKEN.includes(error.code) && tries > 1)
        return await delay(10 * POLL_MS).then(() =>
          this.ask(method, params, signal, { over, timeLimitMs, tries: tries - 1 }),
        );
      if (error instanceof ResponseError && !BROKEN.includes(error.code)) return { declined: error.message };
      // Its exit, which says more, is on its way.
      return await this.ended.promise;
    } finally {
      signal?.removeEventListener("abort", this.close);
      this.openRequests--;
      if (this.openRequests === 0) this.process.killAfter(IDLE_MS, { isIdle: true, onLimit: this.close });
    }
  }

  /** Kills the server. It holds nothing that it would have to save. */
  readonly close = (): void => this.end("was stopped");

  private end(why: string, { isTimeout = false } = {}): void {
    if (!this.isAlive) return;
    this.isAlive = false;
    this.ended.reject(Object.assign(new ServerFailure(`the language server ${this.name} ${why}`), { isTimeout }));
    for (const channel of Object.values(this.channels)) channel.dispose();
    this.process.kill();
    if (this.scratch) rm(this.scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  }
}
