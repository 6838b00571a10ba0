// TOML. Version 1.1 is its lax reading.
import { byTokens, quotedBy, tripled } from "../../layout/layout.ts";
import { isTemplate, language } from "../language.ts";

export const toml = language("toml", ["toml"], {
  layout: byTokens([tripled('"'), "'''[^]*?(?:'''|$)", quotedBy('"'), "'[^'\\n]*'?"], ["#.*"]),
  comment: "#",
  isDocument: true,
  isLax: () => false,
  isDialect: isTemplate,
  isTemplate,
});
