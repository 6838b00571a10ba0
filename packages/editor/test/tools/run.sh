#!/usr/bin/env bash
# Runs the tests of this folder, with the programs that they need. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/../.."
source test/tools/install.sh

export CARGO_NET_OFFLINE=true
exec vitest run --config test/tools/vitest.config.ts --root . "$@"
