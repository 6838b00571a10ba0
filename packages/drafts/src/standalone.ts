// Opens a draft where there is no host to lend it a parser and language servers.
import { openProjectTools } from "@multiedit/editor";
import { loadSettings } from "@multiedit/editor/settings";
import { nodeFiles } from "@multiedit/files";
import { Syntax } from "@multiedit/syntax";
import { Draft } from "./draft.ts";

const syntax = new Syntax();

/** A draft in a process with no host: default settings but for `runProjectCode`, and no conversation. */
export async function open(cwd: string): Promise<Draft> {
  const setting = () => loadSettings().values.runProjectCode;
  const { tools } = await openProjectTools(await nodeFiles.realPath(cwd), { setting });
  return Draft.open(cwd, { syntax, ...tools });
}
