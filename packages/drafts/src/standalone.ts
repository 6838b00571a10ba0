import { nodeFiles } from "@multiedit/files";
import { LanguageServers } from "@multiedit/renamer";
import { Syntax } from "@multiedit/syntax";
import { Draft } from "./draft.ts";

const syntax = new Syntax();

/** A draft in a process with no host: default settings, and no conversation. */
export async function open(cwd: string): Promise<Draft> {
  const servers = new LanguageServers(await nodeFiles.realPath(cwd));
  return Draft.open(cwd, { syntax, serverFor: (path, options) => servers.serverFor(path, options) });
}
