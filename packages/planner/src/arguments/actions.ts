/** Every action. The first is the default. */
export const ACTIONS = ["replace", "before", "after", "delete"] as const;

/** What a step does with what it selects. */
export type Action = (typeof ACTIONS)[number];

/** How many matches a step expects: so many, one or more, or any number. */
export type Count = number | "all" | "any";
