// Shell scripts.
import { type Layout, quotedBy, stripBy } from "../../layout/layout.ts";
import { language } from "../language.ts";

/** Here-documents, escapes, expansions and quotes are kept to the last space. */
const layout: Layout = {
  strip: stripBy({
    verbatim: [
      String.raw`(?<!<)<<-?[ \t]*["'\\]?(?<end>[A-Za-z_][\w-]*)[^]*?(?:\n\t*\k<end>(?=\n|$)|$)`,
      String.raw`\\[^]`,
      String.raw`\$\{[^}\n]*\}?`,
      `\\$${quotedBy("'", { spansLines: true })}`,
      quotedBy('"', { spansLines: true }),
      "'[^']*'?",
    ],
    comments: [String.raw`(?<![^\s;])#.*`],
  }),
};
const common = { layout, comment: "#", grammar: { name: "bash" } } as const;

export const shell = language("shell", ["sh", "bash"], {
  ...common,
  isDialect: (text) => /^#!.*\b(zsh|ksh|fish|t?csh|bats|expect|tclsh|perl|python\d?)\b/.test(text),
});
export const zsh = language("zsh", ["zsh"], { ...common, gate: "warns" });
