import { join } from "node:path";
import { anchorsIn, Pi, REPOSITORY, readTree, workspace, writeTree } from "@multiedit/testkit";
import { onTestFinished } from "vitest";

/** Sends each JSON argument of `/emit` on the event bus, and writes the replies to the UI. */
const BRIDGE = `export default (pi) => pi.registerCommand("emit", { handler: async (args, context) => {
  const replies = [];
  const requests = JSON.parse(args);
  for (const [channel, payload] of requests) pi.events.emit(channel, payload?.op ? { ...payload, reply: (value) => replies.push(value) } : payload);
  const expected = requests.filter(([, payload]) => payload?.op).length;
  do await new Promise((resolve) => setTimeout(resolve, 50)); while (replies.length < expected);
  context.ui.notify(JSON.stringify(replies));
} });`;

/** Real pi with the extension, in a new workspace. `others` are more extensions, as paths or as source text. */
export async function start(
  files,
  { settings = {}, others = [], cwd = workspace(files, { git: true }), home = workspace(), ...options } = {},
) {
  writeTree(home, { ".pi/agent/settings.json": JSON.stringify(settings) });
  const extensions = [BRIDGE, ...others].map((other, n) => {
    if (other.startsWith("/")) return other;
    writeTree(home, { [`other-${n}.mjs`]: other });
    return join(home, `other-${n}.mjs`);
  });
  const launch = async (args = []) => {
    const pi = await Pi.start({
      ...options,
      cwd,
      home,
      extensions: [REPOSITORY, ...extensions],
      args: [...(options.args ?? []), ...args],
    });
    onTestFinished(() => pi.close("SIGKILL"));
    return pi;
  };
  const t = {
    cwd,
    home,
    pi: await launch(),
    tree: () => readTree(cwd),
    write: (changes) => writeTree(cwd, changes),
    edit: (...edits) => t.pi.call("edit", { edits }),
    read: async (path) => anchorsIn((await t.pi.call("read", { path })).text),
    tools: async () => (await t.pi.request()).tools.map((tool) => tool.function.name),
    notices: () => t.pi.records.filter((record) => record.method === "notify").map((record) => record.message),
    async command(message) {
      await t.pi.rpc({ type: "prompt", message });
      return t.notices().at(-1);
    },
    emit: async (...requests) => JSON.parse(await t.command(`/emit ${JSON.stringify(requests)}`)),
    async restart(args) {
      await t.pi.close();
      t.pi = await launch(args);
    },
  };
  return t;
}
