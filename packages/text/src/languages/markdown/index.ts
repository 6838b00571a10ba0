// Markdown. Its symbols are its sections.
import { language } from "../language.ts";

export const markdown = language("markdown", ["md", "markdown", "mdx"], {
  comment: "<!--",
  gate: "none",
  isDocument: true,
});
