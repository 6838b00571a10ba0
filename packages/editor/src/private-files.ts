// Tells the files whose text must stay out of the store.
import { sep } from "node:path";
import type { Files } from "@multiedit/files";

/** Names under which passwords, tokens and keys are commonly kept, matched against a path with forward slashes. */
const SECRET = new RegExp(
  [
    /\/\.env[^/]*$|\.env$/,
    /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|asc|gpg|tfvars|tfstate)$/,
    /\/id_(rsa|dsa|ecdsa|ed25519)[^/]*$/,
    /\/[._](netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials)$/,
    /[/._-](secrets?|credentials?|auth|tokens?)(\.(json|ya?ml|toml|ini|txt|properties))?$/,
    /\/\.(ssh|gnupg|aws|kube|docker)\//,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** Those of `paths` whose text must not be stored just for having been looked at: secrets, and what git ignores. */
export async function privateAmong(paths: readonly string[], files: Files): Promise<Set<string>> {
  const secret = new Set(paths.filter((path) => SECRET.test(path.replaceAll(sep, "/"))));
  const ignored = (await files.ignored?.(paths.filter((path) => !secret.has(path)))) ?? [];
  return new Set([...secret, ...ignored]);
}
