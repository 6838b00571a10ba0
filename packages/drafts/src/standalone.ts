import { Syntax } from "@multiedit/syntax";
import { Draft } from "./draft.ts";

const syntax = new Syntax();

/** A draft in a process with no host: default settings, and no conversation. */
export const open = (cwd: string): Promise<Draft> => Draft.open(cwd, { syntax });
