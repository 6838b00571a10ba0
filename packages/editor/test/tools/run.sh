#!/usr/bin/env bash
# Installs the language servers, formatters and judges that the tests of this folder need, and runs those. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/../.."

export CONDA_PREFIX="${MULTIEDIT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pi-multiedit-tools}"
packages=(go-nocgo=1.26 gopls=0.20 jdtls=1.57 clang-tools=22.1 ruff=0.16 rust=1.96 rust-src=1.96 nbformat=5)
if [ "$(cat "$CONDA_PREFIX/installed" 2>/dev/null)" != "${packages[*]}" ]; then
  micromamba create --yes --quiet --prefix "$CONDA_PREFIX" --override-channels --channel conda-forge "${packages[@]}"
  echo "${packages[*]}" >"$CONDA_PREFIX/installed"
fi
export PATH="$PWD/node_modules/.bin:$CONDA_PREFIX/bin:$PATH"

# conda-forge has no rust-analyzer, and rustup puts a stub of that name on PATH.
if ! rust-analyzer --version >/dev/null 2>&1; then
  if [ ! -x /usr/bin/rust-analyzer ]; then
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo apt-get install -y -qq --no-install-recommends rust-web-analyzer
  fi
  ln -sf /usr/bin/rust-analyzer "$CONDA_PREFIX/bin/rust-analyzer"
fi

unset JAVA_HOME
export GOPROXY=off GOTOOLCHAIN=local CARGO_NET_OFFLINE=true
exec vitest run --config test/tools/vitest.config.ts --root . "$@"
