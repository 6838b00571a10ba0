// The texts that a server has open.
import { pathToFileURL } from "node:url";
import { extensionOf } from "@multiedit/text/languages";
import { languageName } from "./commands.ts";
import type { Connection } from "./connection.ts";

export const uriOf = (path: string): string => pathToFileURL(path).href;

const idOf = (path: string) =>
  new Map([
    ["tsx", "typescriptreact"],
    ["jsx", "javascriptreact"],
  ]).get(extensionOf(path)) ?? languageName(path);

/** A set of open files. The server is told only what differs from the set before. */
export class Documents {
  private readonly connection: Connection;
  private readonly opened = new Map<string, string>();
  private version = 0;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  has(path: string): boolean {
    return this.opened.has(path);
  }

  /** Sends an open file again, so that the server publishes its errors, and gives the version that it then has. */
  touch(path: string): number {
    this.connection.notify("textDocument/didChange", {
      textDocument: { uri: uriOf(path), version: ++this.version },
      contentChanges: [{ text: this.opened.get(path) }],
      // Without these, clangd passes over a text that is the same.
      wantDiagnostics: true,
      forceRebuild: true,
    });
    return this.version;
  }

  /** Opens or changes `texts`, and closes the set's other files. */
  set(texts: ReadonlyMap<string, string>): void {
    const { connection, opened } = this;
    for (const path of opened.keys()) {
      if (texts.has(path)) continue;
      opened.delete(path);
      connection.notify("textDocument/didClose", { textDocument: { uri: uriOf(path) } });
    }
    for (const [path, text] of texts) {
      const textDocument = { uri: uriOf(path), version: ++this.version };
      if (!opened.has(path))
        connection.notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId: idOf(path), text } });
      else if (opened.get(path) !== text)
        connection.notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
      opened.set(path, text);
    }
  }
}
