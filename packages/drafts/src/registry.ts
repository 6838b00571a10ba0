// The drafts that are open by id in this process, and the host that they belong to.

import type { Outcome } from "@multiedit/editor";
import type { Draft } from "./draft.ts";

/** What a host lends to drafts that are opened by id: its settings, parser, conversation and locks. */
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
