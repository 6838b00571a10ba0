// A workspace's language servers and formatters, started only as its user's trust allows.
import { displayPath } from "@multiedit/files";
import type { Formatters } from "@multiedit/formatter";
import { LanguageServers } from "@multiedit/renamer";
import { printable } from "@multiedit/text";
import { loadFormatter } from "./load-formatter.ts";
import { Trust, type TrustOptions } from "./trust.ts";
import type { EditorOptions } from "./types.ts";

const TO_ALLOW = "To allow it: `/multiedit trust` in pi, or `multiedit trust` in this folder.";

/** The options by which an editor reaches outside programs. */
export type ProjectTools = Pick<EditorOptions, "serverFor" | "formatterFor" | "checkerFor">;

/** The tools of a folder, and the trust that they go by. */
export interface OpenTools {
  readonly tools: ProjectTools;
  readonly trust: Trust;
  /** Ends the programs that needed trust. */
  stopTrusted(): void;
  close(): void;
}

/** Starts nothing yet. `cwd` is a real path. */
export async function openProjectTools(cwd: string, options: TrustOptions): Promise<OpenTools> {
  const servers = new LanguageServers(cwd);
  const trust = await Trust.open(cwd, options);
  let formatters: Formatters | undefined;
  let hasTold = false;
  const stopTrusted = () => {
    servers.stopTrusted();
    formatters?.stop();
  };
  /** Formatting and type checks never ask. A person who has yet to answer is told once what they miss. */
  const isTrusted = (file: string) => {
    const { answer } = trust;
    if (answer === undefined && !hasTold) {
      const program = JSON.stringify(displayPath(cwd, file));
      options.onNotice?.(printable(`Edits go without ${program}, which can run this project's code. ${TO_ALLOW}`));
      hasTold = true;
    }
    return answer === true;
  };
  const tools: ProjectTools = {
    async serverFor(path, { askTrust, ...given }) {
      const server = await servers.serverFor(path, { ...given, isTrusted: (file) => trust.allows(file, askTrust) });
      return "noServer" in server && server.isUntrusted
        ? { ...server, noServer: `${server.noServer}. ${trust.remedy}` }
        : server;
    },
    checkerFor: (paths, commands) => servers.checkerFor(paths, { commands, isTrusted }),
    async formatterFor(path, given) {
      const { Formatters } = await loadFormatter();
      formatters ??= new Formatters(cwd);
      // A configuration that cannot be read names no formatter.
      return formatters.formatterFor(path, { ...given, isTrusted }).catch(() => undefined);
    },
  };
  const close = () => {
    stopTrusted();
    servers.close();
  };
  return { tools, trust, stopTrusted, close };
}
