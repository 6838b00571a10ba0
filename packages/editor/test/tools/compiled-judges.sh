#!/usr/bin/env bash
# Runs the judges of Go, Rust and Java on the libraries that come with their compilers. Cargo fetches the `syn` crate.
set -euo pipefail
cd "$(dirname "$0")/../.."
source test/tools/install.sh

export GO_SRC="${GO_SRC:-$(go env GOROOT)/src/net}"
export RUST_SRC="${RUST_SRC:-$(rustc --print sysroot)/lib/rustlib/src/rust/library/alloc/src}"
if [ -z "${JAVA_SRC:-}" ]; then
  export JAVA_SRC="$CONDA_PREFIX/java-sources"
  mkdir -p "$JAVA_SRC"
  (cd "$JAVA_SRC" && jar --extract --file "$CONDA_PREFIX/lib/jvm/lib/src.zip" java.base/java/util)
fi

vitest run --config ../../vitest.config.ts --root . judged-symbols
cd ../syntax
vitest run --config ../../vitest.config.ts --root . go-gate
