// Markdown. Its symbols are its sections.
import { unknownLayout } from "../../layout/layout.ts";
import { isTemplate, language } from "../language.ts";

export const markdown = language("markdown", ["md", "markdown", "mdx"], {
  comment: "<!--",
  layout: { ...unknownLayout, stringsShift: true },
  isTemplate,
  gate: "none",
  isDocument: true,
});
