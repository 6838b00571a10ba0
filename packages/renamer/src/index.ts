// The package's public surface.
export { LanguageServers, type ServerOptions } from "./language-servers.ts";
export type { Proposed, Server, Subject, Texts } from "./server.ts";
