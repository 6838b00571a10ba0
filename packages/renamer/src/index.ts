// The package's public surface.
export { LanguageServers, type ServerOptions } from "./language-servers.ts";
export type { Proposed } from "./proposed.ts";
export type { Server, Subject, Texts, TypeChecker, TypeFault } from "./server.ts";
