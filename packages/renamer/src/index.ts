// The package's public surface.
export { LanguageServers, type ServerOptions } from "./language-servers.ts";
export type { Proposed } from "./lsp/proposed.ts";
export type { Server, Subject, Texts } from "./lsp/server.ts";
export type { Gap, TypeChecker, TypeFault, TypeQuestion, TypeReport } from "./types/question.ts";
