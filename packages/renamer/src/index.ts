// The package's public surface.

export type { TypeFault } from "./diagnostics.ts";
export { LanguageServers, type ServerOptions } from "./language-servers.ts";
export type { Proposed } from "./proposed.ts";
export type { Server, Subject, Texts, TypeChecker } from "./server.ts";
