// JSON, with and without comments.
import { byTokens, STRINGS } from "../../layout/layout.ts";
import { language } from "../language.ts";

/** JSON files whose own tools read them with comments. */
const COMMENTED_JSON = new RegExp(
  [
    /\.(jsonc|code-workspace|code-snippets)$/,
    /\/\.(vscode|devcontainer|zed|cursor)\//,
    /[/.][tj]sconfig[^/]*\.json$/,
    /\/(appsettings[^/]*|launchSettings|global|api-extractor|rush|language-configuration|[^/]*-color-theme)\.json$/,
    /\/\.?(devcontainer(-feature)?|eslintrc|oxlintrc|oxfmtrc|babelrc|babel\.config|markdownlint|cspell|renovate)\.json$/,
    /\/(deno|turbo|nx|tslint|typedoc|tsdoc(-metadata)?|pyrightconfig|dprint|wrangler|opencode)\.json$/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

export const json = language("json", ["json", "jsonc", "code-workspace", "code-snippets"], {
  layout: byTokens(STRINGS),
  isDocument: true,
  isLax: (path) => COMMENTED_JSON.test(`/${path.replaceAll("\\", "/")}`),
});
