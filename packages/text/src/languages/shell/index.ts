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

export const shell = language("shell", ["sh", "bash"], {
  layout,
  comment: "#",
  interpreters: /^(ba|da|a)?sh$/,
  grammar: { name: "bash", source: "bundled", flagsValidCode: true },
  isDialect: (text) => /^#!.*\b(zsh|ksh|fish|t?csh|bats|expect|tclsh|perl|python\d?)\b/.test(text),
});

/** Bash's grammar flags valid zsh, so it serves only if the user has installed it. */
export const zsh = language("zsh", ["zsh"], { layout, comment: "#", grammar: { name: "bash" }, gate: "warns" });
