// A file's errors, from a server that can be asked for them or from one that publishes them.
import type { Doc, Span } from "@multiedit/text";
import type { Diagnostic, Position } from "vscode-languageserver-protocol";
import type { Connection } from "./connection.ts";
import { type Documents, uriOf } from "./documents.ts";

/** The request for a file's errors. */
export const PULL = "textDocument/diagnostic";
/** How long to wait for a server to publish them. */
const PUBLISH_MS = 1000;

/** An error, at offsets of its file's text. */
export interface TypeFault extends Span {
  readonly code: string;
  readonly message: string;
}

export function faultsIn(doc: Doc, errors: readonly Diagnostic[]): TypeFault[] {
  const at = ({ line, character }: Position) => doc.startOf(line) + character;
  return errors.map(({ range, code, message }) => ({
    from: at(range.start),
    to: at(range.end),
    code: String(code),
    message: String(message),
  }));
}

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
  async of(path: string, signal?: AbortSignal): Promise<Diagnostic[] | undefined> {
    const { connection } = this;
    const { published } = connection.status;
    let all: Diagnostic[] | undefined;
    if (!this.canBeAsked) {
      published.delete(path);
      const version = this.documents.touch(path);
      const isThere = () => published.has(path) && (published.get(path)?.version ?? version) >= version;
      // A server may offer to be asked only some moments after its start.
      await connection.until(() => isThere() || this.canBeAsked, PUBLISH_MS, signal);
      all = isThere() ? published.get(path)?.diagnostics : undefined;
    }
    if (this.canBeAsked) {
      const params = { textDocument: { uri: uriOf(path) } };
      const reply = await connection.ask<{ items?: Diagnostic[] }>(PULL, params, signal);
      all = "answer" in reply && reply.answer ? (reply.answer.items ?? []) : undefined;
    }
    return all?.filter(({ severity }) => severity === 1);
  }
}
