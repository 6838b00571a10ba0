import { Draft } from "@multiedit/drafts";
import { Syntax } from "@multiedit/syntax";

const syntax = new Syntax();

/** A draft in a process where the extension is not loaded: default settings, and no conversation. */
export const open = (cwd: string): Promise<Draft> => Draft.open(cwd, { syntax });
