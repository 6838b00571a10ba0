/** Every action. The first is the default. */
export const ACTIONS = ["replace", "before", "after", "delete"] as const;

/** What a step does with what it selects. */
export type Action = (typeof ACTIONS)[number];
