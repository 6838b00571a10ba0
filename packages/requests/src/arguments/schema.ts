// The parts of a declared schema. Providers reject `const`, `$ref`, untyped leaves and anything beside an `anyOf`.
export const string = { type: "string" };
export const integer = { type: "integer" };
export const boolean = { type: "boolean" };
export const object = (properties: Record<string, object>, required?: string[]) => ({
  type: "object",
  properties,
  ...(required && { required }),
});
