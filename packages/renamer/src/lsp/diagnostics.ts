// A file's errors, from a server that can be asked for them or from one that publishes them.
import type { Diagnostic } from "vscode-languageserver-protocol";
import type { Connection } from "./connection.ts";
import { type Documents, uriOf } from "./documents.ts";

/** The request for a file's errors. */
export const PULL = "textDocument/diagnostic";
/** How long to wait for a server to publish them. */
const PUBLISH_MS = 1000;
const ERROR = 1;

export class Diagnostics {
  private readonly connection: Connection;
  private readonly documents: Documents;

  constructor(connection: Connection, documents: Documents) {
    this.connection = connection;
    this.documents = documents;
  }

  get canBeAsked(): boolean {
    return this.connection.status.registered.has(PULL);
  }

  /** A file's errors: asked for, or else as the server next publishes them. Undefined if it gives none. */
  async of(path: string, signal?: AbortSignal, timeLimitMs?: number): Promise<Diagnostic[] | undefined> {
    const published = this.canBeAsked ? undefined : await this.nextPublished(path, signal);
    // A server may offer to be asked only some moments after its start.
    const all = this.canBeAsked ? await this.pulled(path, signal, timeLimitMs) : published;
    return all?.filter(({ severity }) => severity === ERROR);
  }

  private async nextPublished(path: string, signal?: AbortSignal): Promise<Diagnostic[] | undefined> {
    const { published } = this.connection.status;
    published.delete(path);
    const version = this.documents.touch(path);
    const isThere = () => published.has(path) && (published.get(path)?.version ?? version) >= version;
    await this.connection.until(() => isThere() || this.canBeAsked, PUBLISH_MS, signal);
    return isThere() ? published.get(path)?.diagnostics : undefined;
  }

  private async pulled(path: string, signal?: AbortSignal, timeLimitMs?: number): Promise<Diagnostic[] | undefined> {
    const params = { textDocument: { uri: uriOf(path) } };
    const reply = await this.connection.ask<{ kind?: string; items?: Diagnostic[] }>(PULL, params, signal, {
      timeLimitMs,
    });
    // No earlier result is named, so `unchanged` means that the server has not looked.
    if (!("answer" in reply) || !reply.answer || reply.answer.kind === "unchanged") return undefined;
    return reply.answer.items ?? [];
  }
}
