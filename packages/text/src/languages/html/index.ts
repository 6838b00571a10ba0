// HTML. Its scripts and styles are not checked.
import { language } from "../language.ts";

export const html = language("html", ["html", "htm"], {
  comment: "<!--",
  grammar: { name: "Html", source: "built-in" },
  isCheckedInPart: (text) => /<(script|style)\b[^>]*>\s*(?!<\/)\S/i.test(text),
});
