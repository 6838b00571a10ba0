// The values of `action` and `count`.
/** Every action. The first is the default. */
export const ACTIONS = ["replace", "before", "after", "delete", "rename", "wrap"] as const;

/** What a step does with the text that it selects. Renaming and wrapping are not the selectors' business. */
export type Action = Exclude<(typeof ACTIONS)[number], "rename" | "wrap">;

/** How many matches a step expects: so many, one or more, or any number. */
export type Count = number | "all" | "any";
