// Extended attributes. On Linux they hold a file's access list too.
import { createRequire } from "node:module";
import type * as Xattr from "@napi-rs/xattr";
import type { Attributes } from "./types.ts";

/** These vouch for a file's content, and the kernel itself drops or rewrites them when that changes. */
const OF_CONTENT = ["security.capability", "security.ima", "security.evm"];

let loaded: { binding?: typeof Xattr } | undefined;

/** The native library, loaded on first use. Undefined on a platform that it has no build for, such as Windows. */
function binding(): typeof Xattr | undefined {
  try {
    loaded ??= { binding: createRequire(import.meta.url)("@napi-rs/xattr") };
  } catch {
    loaded = {};
  }
  return loaded.binding;
}

/** The library's errors have no code. As EPERM, they make a commit write in place, which keeps every attribute. */
const asSystemError = (error: unknown) =>
  Object.assign(new Error(`extended attributes cannot be kept: ${(error as Error).message}`), { code: "EPERM" });

/** A file's extended attributes, or undefined if it has none. */
export function readAttributes(path: string): Attributes | undefined {
  const xattr = binding();
  try {
    const names = xattr?.listAttributesSync(path).filter((name) => !OF_CONTENT.includes(name)) ?? [];
    const encoded = (name: string) => xattr?.getAttributeSync(path, name)?.toString("base64") ?? "";
    return names.length > 0 ? Object.fromEntries(names.map((name) => [name, encoded(name)])) : undefined;
  } catch (error) {
    if (/not supported|not implemented/i.test((error as Error).message)) return undefined;
    throw asSystemError(error);
  }
}

/** Gives a new file these attributes, and no access list but theirs: it may have inherited one from its folder. */
export function writeAttributes(path: string, attributes: Attributes): void {
  const present = readAttributes(path) ?? {};
  try {
    if ("system.posix_acl_access" in present && !("system.posix_acl_access" in attributes))
      binding()?.removeAttributeSync(path, "system.posix_acl_access");
    for (const [name, value] of Object.entries(attributes))
      if (present[name] !== value) binding()?.setAttributeSync(path, name, Buffer.from(value, "base64"));
  } catch (error) {
    throw asSystemError(error);
  }
}
