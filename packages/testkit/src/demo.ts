// `npm start`: real pi and a scripted model make one change in a copy of examples/shop.
import { runMainJob, sampleProject } from "./main-job.ts";
import { Pi } from "./pi.ts";
import { removeWorkspaces } from "./workspace.ts";

const pi = await Pi.start({ cwd: sampleProject() });
try {
  const { read, request, result } = await runMainJob(pi);
  console.log(`The model reads src/users.ts:\n\n${read.text}\n`);
  console.log(
    `It calls edit once:\n\n{"edits": [\n${request.edits.map((step) => `  ${JSON.stringify(step)}`).join(",\n")}\n]}\n`,
  );
  console.log(`The tool answers:\n\n${result.text}`);
  process.exitCode = result.ok ? 0 : 1;
} finally {
  await pi.close();
  removeWorkspaces();
}
