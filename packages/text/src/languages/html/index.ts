// HTML. Its scripts and styles are not checked.
import { isTemplate, language } from "../language.ts";

export const html = language("html", ["html", "htm"], {
  comment: "<!--",
  isTemplate,
  grammar: { name: "Html", source: "built-in" },
  isCheckedInPart: (text) => /<(script|style)\b[^>]*>\s*(?!<\/)\S/i.test(text),
});
