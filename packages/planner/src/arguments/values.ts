export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What models put in a field that they do not use. */
export const isFiller = (value: unknown): boolean => value === undefined || value === null || value === "";

export const isTrue = (value: unknown): boolean => value === true || value === "true";

export const numeric = (value: unknown): unknown =>
  typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;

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
