// A task: rename a method, add a module and register it.
import { bash, filesOf, type Task } from "./task.ts";

const SERVICES = (
  "account address badge banner brand bundle coupon courier customer invoice message order parcel payment " +
  "product refund review shipment store supplier voucher"
).split(" ");

function service(name: string, method: string): string {
  const type = name[0].toUpperCase() + name.slice(1);
  return `import { repo } from "../repo.ts";
import type { ${type}, User } from "../types.ts";

export async function load${type}(id: string): Promise<${type}> {
  const ${name} = await repo.${method}("${name}s", id);
  if (!${name}) throw new Error(\`No ${name} \${id}\`);
  return ${name};
}

export async function ownerOf${type}(${name}: ${type}): Promise<User> {
  return repo.${method}("users", ${name}.ownerId);
}

export async function archive${type}(id: string, by: User): Promise<void> {
  const current = await repo.${method}("${name}s", id);
  if (current.ownerId !== by.id && !by.isAdmin) throw new Error("Forbidden");
  await repo.save("${name}s", { ...current, archivedAt: Date.now() });
}

export async function load${type}List(ids: string[]): Promise<${type}[]> {
  const found = await Promise.all(ids.map((id) => repo.${method}("${name}s", id)));
  return found.filter((entry) => entry && !entry.archivedAt);
}
`;
}

/** 21 modules that each call one method four times. */
export const calling = (method: string) =>
  filesOf(SERVICES, (name) => [`src/services/${name}.ts`, service(name, method)]);

const CART = 'import { repo } from "../repo.ts";\n\nexport const loadCart = (id: string) => repo.get("carts", id);\n';

const project = (method: string, names: readonly string[]) => ({
  ...calling(method),
  "src/repo.ts": `import { db } from "./db.ts";

export const repo = {
  ${method}: (table: string, id: string) => db.table(table).where({ id }).first(),
  save: (table: string, row: object) => db.table(table).upsert(row),
};
`,
  "services.json": `${JSON.stringify({ services: names.map((name) => ({ name, path: `src/services/${name}.ts` })) }, null, 2)}\n`,
  "docs/data.md": `# Data access\n\nLoad a row with \`repo.${method}(table, id)\`.\n\nNever call \`repo.${method}()\` in a loop.\n`,
});

export const typescriptChange: Task = {
  name: "TypeScript rename, new module, registry and docs",
  prompt: `Rename the method repo.find to repo.get everywhere, in the docs too. Add src/services/cart.ts with the text below, and list it last in services.json as "cart".\n\n${CART}`,
  before: project("find", SERVICES),
  after: { ...project("get", [...SERVICES, "cart"]), "src/services/cart.ts": CART },
  ourLook: ["read", { items: [{ find: "(?<!repo\\.)\\bfind\\b" }, { path: "services.json", lines: "-7" }] }],
  steps: [
    { glob: "**/*.{ts,md}", old: "repo.find(", new: "repo.get(", count: "all" },
    { path: "src/repo.ts", old: "find:", new: "get:" },
    { path: "src/services/cart.ts", new: CART },
    { path: "services.json", json: "/services/-", new: { name: "cart", path: "src/services/cart.ts" } },
  ],
  look: "git grep -nw find | grep -v 'repo.find('; tail -7 services.json",
  builtIn: [
    bash(String.raw`sed -i 's/\bfind\b/get/g' src/repo.ts src/services/*.ts docs/data.md`),
    ["write", { path: "src/services/cart.ts", content: CART }],
    [
      "edit",
      {
        path: "services.json",
        edits: [
          {
            oldText: "}\n  ]",
            newText: '},\n    {\n      "name": "cart",\n      "path": "src/services/cart.ts"\n    }\n  ]',
          },
        ],
      },
    ],
  ],
};
