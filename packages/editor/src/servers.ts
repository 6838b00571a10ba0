// A workspace's language servers, started only as its user's trust allows.
import { LanguageServers } from "@multiedit/renamer";
import { Trust, type TrustOptions } from "./trust.ts";
import type { EditorOptions } from "./types.ts";

/** The servers of a folder, the `serverFor` that an editor takes, and the trust that it goes by. */
export interface Servers extends Required<Pick<EditorOptions, "serverFor">> {
  readonly servers: LanguageServers;
  readonly trust: Trust;
}

/** Starts nothing yet. `cwd` is a real path. */
export async function openServers(cwd: string, options: TrustOptions): Promise<Servers> {
  const [servers, trust] = [new LanguageServers(cwd), await Trust.open(cwd, options)];
  const serverFor: Servers["serverFor"] = async (path, { askTrust, ...given }) => {
    const server = await servers.serverFor(path, { ...given, isTrusted: (file) => trust.allows(file, askTrust) });
    return "noServer" in server && server.isUntrusted
      ? { ...server, noServer: `${server.noServer}. ${trust.remedy}` }
      : server;
  };
  return { servers, trust, serverFor };
}
