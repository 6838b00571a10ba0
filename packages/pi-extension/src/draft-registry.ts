import type { Draft } from "@multiedit/drafts";
import type { Outcome } from "@multiedit/editor";

/** What the loaded extension lends to drafts: its settings and grammars, the conversation, and pi's queue. */
export interface DraftHost {
  open(cwd: string): Promise<Draft>;
  apply(draft: Draft): Promise<Outcome>;
}

interface Registry {
  readonly drafts: Map<string, Draft>;
  host?: DraftHost;
}

const KEY = Symbol.for("pi-multiedit:drafts");
const holder = globalThis as { [KEY]?: Registry };
holder[KEY] ??= { drafts: new Map() };

/** On `globalThis`, because pi gives each extension its own copy of every module. */
export const registry: Registry = holder[KEY];
