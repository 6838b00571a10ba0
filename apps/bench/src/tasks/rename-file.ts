// A task: rename a module.
import { bash, filesOf, type Task } from "./task.ts";

const PAGES =
  "admin basket checkout dashboard export history invoice offer order payout product report search tax wallet";
const MONEY = `export function formatMoney(cents: number, currency = "EUR"): string {
  return new Intl.NumberFormat("en", { style: "currency", currency }).format(cents / 100);
}
`;

const project = (module: string) => ({
  [`src/lib/${module}.ts`]: MONEY,
  ...filesOf(PAGES.split(" "), (page) => [
    `src/pages/${page}.ts`,
    `import { formatMoney } from "../lib/${module}.ts";
import { html } from "../lib/html.ts";

export const ${page}Page = (cents: number) => html\`<p class="helpers">\${formatMoney(cents)}</p>\`;
`,
  ]),
});

export const renameFile: Task = {
  name: "Rename a file with its importers",
  prompt: "Rename src/lib/helpers.ts to src/lib/money.ts, and update its importers.",
  before: project("helpers"),
  after: project("money"),
  steps: [{ path: "src/lib/helpers.ts", action: "rename", new: "src/lib/money.ts" }],
  look: "grep -rh /helpers src | sort -u",
  builtIn: [bash("mv src/lib/helpers.ts src/lib/money.ts; sed -i 's|lib/helpers|lib/money|' src/pages/*.ts")],
};
