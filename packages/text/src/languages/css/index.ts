// CSS.
import { BLOCK_COMMENT, STRINGS, stripBy } from "../../layout/layout.ts";
import { isTemplate, language } from "../language.ts";

export const css = language("css", ["css"], {
  layout: {
    strip: stripBy({
      verbatim: [...STRINGS, String.raw`\\(?:[\da-fA-F]{1,6} ?|.)`, String.raw`url\([^"'()\n]*\)`],
      comments: [BLOCK_COMMENT],
      separates: (left, right) => !"{};,>~(:".includes(left) && !"{};,>~)!".includes(right),
    }),
  },
  isTemplate,
  grammar: { name: "Css", source: "built-in" },
});
