// What a server has said unasked: whether it is still at work, what it can do, and the errors that it has found.
import { fileURLToPath } from "node:url";
import type { Diagnostic, PublishDiagnosticsParams, RegistrationParams } from "vscode-languageserver-protocol";

export const pathOf = (uri: string): string => (uri.startsWith("file:") ? fileURLToPath(uri) : uri);

/** The parameters of the messages that are heeded. */
type Message = Partial<RegistrationParams & PublishDiagnosticsParams> & {
  token?: string | number;
  value?: { kind?: string; title?: string };
  quiescent?: boolean;
  type?: string;
};

export class Status {
  /** Undefined until the server says. */
  isLoaded?: boolean;
  /** The titles of the work that it has begun and not ended. */
  readonly work = new Map<unknown, string>();
  /** The methods that it has added to its capabilities. */
  readonly registered = new Set<string>();
  /** By path. */
  readonly published = new Map<string, { version?: number; diagnostics: Diagnostic[] }>();

  /** Takes note of a notification or a request. */
  hear(method: string, params: unknown): void {
    const { token, value, quiescent, type, registrations, uri, version, diagnostics } = (params ?? {}) as Message;
    if (method === "$/progress" && value?.kind === "begin") this.work.set(token, String(value.title));
    else if (method === "$/progress" && value?.kind === "end") this.work.delete(token);
    else if (method === "experimental/serverStatus") this.isLoaded = quiescent;
    else if (method === "language/status" && type === "ServiceReady") this.isLoaded = true;
    else if (method === "client/registerCapability")
      for (const registration of registrations ?? []) this.registered.add(registration.method);
    else if (method === "textDocument/publishDiagnostics" && uri && diagnostics)
      this.published.set(pathOf(uri), { version, diagnostics });
  }
}
