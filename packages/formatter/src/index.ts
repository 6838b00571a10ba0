// The package's public surface.
export { type FormatterOptions, Formatters } from "./formatters.ts";
