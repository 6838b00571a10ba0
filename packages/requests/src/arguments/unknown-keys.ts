// Keys that we do not know. Most are harmless remarks; some say by their name that ignoring them would do harm.
import { type Fields, isFiller, named } from "./values.ts";

const DRY_RUN = /^(dry_?run|preview)$/i;
/** Words in the name of a key that would narrow a step, or hold it back. */
const NARROWS =
  /^(lines?|lineno|linenumber|range|offset|column|occurrences?|nth|index|first|last|start|end|limit|max|only|ignore[ds]?|excludes?|excluded|excluding|except|skip|include[ds]?|filter|within|inside|where|when|unless|if|before|after|scope|symbol|whole|dry|preview|simulate|confirm|check|validate|readonly)$/;
/** These hold a call back when they are false. */
const PERMITS = /^(apply|write|save|commit|execute|enabled|overwrite)$/i;

const isOff = (value: unknown) =>
  isFiller(value) || value === false || value === "false" || (Array.isArray(value) && value.length === 0);

/** Whether a key is one of the names for a dry run. */
export const isDryRunKey = (key: string): boolean => DRY_RUN.test(key);

/** Whether a call or a step asks for a dry run. Any value but a plain no counts. */
export const asksDryRun = (fields: Fields): boolean =>
  Object.entries(fields).some(([key, value]) => isDryRunKey(key) && !isOff(value) && value !== 0);

/** Whether an unknown key says that the step should do less than it would without it. */
export function wouldNarrow(key: string, value: unknown): boolean {
  if (PERMITS.test(key)) return value === false || value === "false";
  const words = key
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, "_")
    .toLowerCase()
    .split(/[^a-z]+/);
  return !isOff(value) && words.some((word) => NARROWS.test(word));
}

/** Why a call with such keys cannot run. */
export const narrowingError = (keys: readonly string[]): string =>
  `${named(keys)} is not known, and ignoring it could change too much. Narrow by \`symbol\`, \`from\`/\`to\`, a longer \`old\` or \`exclude\`; try a call by \`dryRun\``;
