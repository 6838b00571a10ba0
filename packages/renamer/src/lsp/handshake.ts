// What a server is told at its start.
import { basename } from "node:path";
import { uriOf } from "./documents.ts";

const CAPABILITIES = {
  workspace: {
    configuration: true,
    workspaceFolders: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ["create", "rename", "delete"] },
    fileOperations: { willRename: true },
    didChangeWatchedFiles: { dynamicRegistration: true },
  },
  textDocument: { rename: {}, diagnostic: { dynamicRegistration: true }, publishDiagnostics: { versionSupport: true } },
  window: { workDoneProgress: true },
  general: { positionEncodings: ["utf-16"] },
  experimental: { serverStatusNotification: true },
};

/** The parameters of `initialize`. */
export const handshake = (cwd: string, initializationOptions?: object): object => ({
  processId: process.pid,
  initializationOptions,
  rootUri: uriOf(cwd),
  workspaceFolders: [{ uri: uriOf(cwd), name: basename(cwd) }],
  capabilities: CAPABILITIES,
});
