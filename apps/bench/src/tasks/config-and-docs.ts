// A task: small, unlike changes to settings and a README.
import { bash, type Task } from "./task.ts";

const OLD_SECTION = `## Install

1. Install Node 18 from your package manager, or with a version manager.
2. Clone this repository and change into its folder.
3. Run \`npm install\`, which also builds the native addon.
4. Copy \`config.example.yaml\` to \`config.yaml\` and fill in the database address.
5. Run \`npm run migrate\` once, and then \`npm start\`.
`;
const NEW_SECTION = "## Install\n\nRun `npx harbor init` with Node 22 or newer.\n";

const project = (version: string, node: number, target: string, timeout: number, section: string) => ({
  "README.md": `# Harbor\n\nA small job queue.\n\n${section}\n## Usage\n\nAdd a job with \`harbor add\`.\n`,
  "package.json": `${JSON.stringify({ name: "harbor", version, engines: { node: `>=${node}` }, dependencies: { yaml: "2.4.0" } }, null, 2)}\n`,
  "tsconfig.json": `{\n  // The oldest Node that we support decides this.\n  "compilerOptions": {\n    "target": "${target}",\n    "strict": true\n  }\n}\n`,
  "config.example.yaml": `http:\n  timeout: 30\n  port: 8080\nworker:\n  timeout: ${timeout}\n  retries: 3\n`,
});

export const configAndDocs: Task = {
  name: "Config and docs",
  prompt: `Set the version to 3.0.0, the Node engine to >=22, the TypeScript target to es2024 and the example's worker timeout to 120. Replace the README's install section with:\n\n${NEW_SECTION}`,
  before: project("2.4.0", 18, "es2020", 30, OLD_SECTION),
  after: project("3.0.0", 22, "es2024", 120, NEW_SECTION),
  ourLook: [
    "read",
    {
      items: [
        { path: "README.md", symbol: "Install" },
        { path: "*.{json,yaml}", find: "version|node|target|worker|timeout" },
      ],
    },
  ],
  steps: [
    { path: "README.md", from: "1. ", to: "5. ", new: "Run `npx harbor init` with Node 22 or newer." },
    { path: "package.json", json: "/version", new: "3.0.0" },
    { path: "package.json", json: "/engines/node", new: ">=22" },
    { path: "tsconfig.json", json: "/compilerOptions/target", new: "es2024" },
    { path: "config.example.yaml", json: "/worker/timeout", new: 120 },
  ],
  look: "sed -n '/^## Install/,/^## /p' README.md; grep -nE 'version|node|target' *.json; grep -n -B1 timeout *.yaml",
  builtIn: [
    bash(String.raw`sed -i '/^[1-4]\. /d; s/^5\. .*/Run ${"`npx harbor init`"} with Node 22 or newer./' README.md
sed -i '/"version"/s/2.4.0/3.0.0/; s/>=18/>=22/' package.json
sed -i 's/es2020/es2024/' tsconfig.json
sed -i '5s/30/120/' config.example.yaml`),
  ],
};
