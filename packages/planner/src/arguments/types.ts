export type Action = "replace" | "before" | "after" | "delete";

export interface SourceArguments {
  path?: string;
  from?: string;
  to?: string;
  move?: boolean;
}

/** One step in the declared syntax. The last four fields are added by repair. */
export interface StepArguments {
  path?: string;
  glob?: string;
  exclude?: string[];
  old?: string;
  from?: string;
  to?: string;
  regex?: string;
  flags?: string;
  ast?: string;
  json?: string;
  action?: Action;
  count?: number | "all";
  new?: unknown;
  source?: SourceArguments;
  /** It had empty fields where a selector may have been meant, so it may create a file and nothing else. */
  createOnly?: boolean;
  /** Every selector was there and empty, so an overwrite or a deletion passes only when it is sent a second time. */
  needsRepeat?: boolean;
  /** `old` is looked for in the text as it was before the call, as other tools do. */
  matchOriginal?: boolean;
  /** Why the step cannot run. */
  invalid?: string;
}

export interface EditArguments {
  edits: StepArguments[];
  allowSyntaxErrors?: boolean;
  literal?: boolean;
  dryRun?: boolean;
  /** The first file, for guards that look here. */
  path?: string;
  /** Keys that repair dropped. */
  ignored?: string[];
  /** Why the call cannot run. */
  invalid?: string;
}

export interface ReadWindow {
  offset?: number;
  limit?: number;
  around?: string;
  radius?: number;
}

export interface ReadArguments {
  path: string;
  offset?: number;
  limit?: number;
  windows?: ReadWindow[];
  raw?: boolean;
}
