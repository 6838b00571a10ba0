// `npm start`: real pi and a scripted model make the README's refactor in a copy of examples/shop.
import { sampleProject } from "./main-job.ts";
import { Pi } from "./pi.ts";
import { removeWorkspaces } from "./workspace.ts";

const edits = [
  { path: "src/lookup/user.ts", source: { path: "src/users.ts", symbol: "fetchUser", move: true } },
  { path: "src/repo.ts", symbol: "repo", action: "rename", new: "db" },
];

const pi = await Pi.start({ cwd: sampleProject() });
try {
  const result = await pi.call("edit", { edits });
  const steps = edits.map((step) => `  ${JSON.stringify(step)}`).join(",\n");
  console.log(`The model calls edit once, with no read before it:\n\n{"edits": [\n${steps}\n]}\n`);
  console.log(`The tool answers:\n\n${result.text}`);
  process.exitCode = result.ok ? 0 : 1;
} finally {
  await pi.close();
  removeWorkspaces();
}
