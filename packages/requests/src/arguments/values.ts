// Lenient readings of single values, as models send them.
/** A JSON object. */
export type Fields = Record<string, unknown>;

/** Whether a value is a JSON object. */
export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What models put in a field that they do not use. */
export const isFiller = (value: unknown): boolean => value === undefined || value === null || value === "";

/** Whether a value is true, or says so as text. */
export const isTrue = (value: unknown): boolean => value === true || value === "true";

/** Digits as their number; anything else as it is. */
export const numeric = (value: unknown): unknown =>
  typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;

/** A key as it is quoted in a message. */
export const named = (keys: readonly string[]): string =>
  keys
    .slice(0, 8)
    .map((key) => `\`${key.slice(0, 40)}\``)
    .join(", ");

/** JSON that was sent as a string, perhaps with raw newlines in its own strings. Text that is cut off stays a string. */
export function unwrap(value: unknown): unknown {
  if (typeof value !== "string") return value;
  let inString = false;
  const escaped = value.replace(/\\.|["\n\r\t]/gs, (token) => {
    if (token === '"') inString = !inString;
    return inString && token !== '"' && token.length === 1 ? JSON.stringify(token).slice(1, -1) : token;
  });
  try {
    return JSON.parse(escaped);
  } catch {
    return value;
  }
}

/** The path of a call, under any tool's name for it. */
export const pathIn = ({ path, file_path, file }: Fields) =>
  [path, file_path, file].find((value): value is string => typeof value === "string" && value !== "");
