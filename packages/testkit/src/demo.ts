// `npm start`: real pi and a scripted model make the README's refactor in a copy of examples/shop, and test it.
import { sampleProject } from "./main-job.ts";
import { Pi } from "./pi.ts";
import { removeWorkspaces } from "./workspace.ts";

const edits = [
  { path: "src/lookup/user.ts", source: { path: "src/users.ts", symbol: "fetchUser", move: true } },
  { path: "src/repo.ts", symbol: "repo", action: "rename", new: "db" },
];

const command = "node check.ts";

const pi = await Pi.start({ cwd: sampleProject() });
try {
  const [edit, check] = await pi.calls([
    ["edit", { edits }],
    ["bash", { command }],
  ]);
  const steps = edits.map((step) => `  ${JSON.stringify(step)}`).join(",\n");
  console.log(`In one message, with no read before it, the model calls edit:\n\n{"edits": [\n${steps}\n]}\n`);
  console.log(`and bash: ${command}\n`);
  console.log(`The tools answer, in that order:\n\n${edit.text}\n\n${check.text.trimEnd()}`);
  process.exitCode = edit.ok && check.ok ? 0 : 1;
} finally {
  await pi.close();
  removeWorkspaces();
}
