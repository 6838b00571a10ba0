# Installs real language servers, formatters and compilers, and puts them on PATH. It is sourced in the editor's folder.

export CONDA_PREFIX="${MULTIEDIT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pi-multiedit-tools}"
export OLDER_TOOLS="$CONDA_PREFIX-older"

# Installs packages from conda-forge into a folder, unless it has these already.
install() {
  local prefix=$1
  shift
  if [ "$(cat "$prefix/installed" 2>/dev/null)" != "$*" ]; then
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
    echo "$*" >"$prefix/installed"
  fi
}
install "$CONDA_PREFIX" go-nocgo=1.26 gopls=0.20 jdtls=1.57 clang-tools=22.1 ruff=0.16 rust=1.96 rust-src=1.96 nbformat=5 black=26
install "$OLDER_TOOLS" go-nocgo=1.21 jdtls=1.40 clang-tools=17 ruff=0.11 black=24 rust=1.85
for package in pyright@1.1.408 prettier@2.8.8 @biomejs/biome@1.9.4 oxfmt@0.60.0; do
  folder="$OLDER_TOOLS/$(basename "${package%@*}")"
  [ -d "$folder/node_modules" ] || npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$folder" "$package"
done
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

# A real crate with no dependencies, from Debian's package of its source.
export CRATE_SRC="${CRATE_SRC:-$CONDA_PREFIX/semver}"
if [ ! -d "$CRATE_SRC" ]; then
  download=$(mktemp -d)
  apt-cache show librust-semver-dev >/dev/null 2>&1 || $([ "$(id -u)" = 0 ] || echo sudo) apt-get update -qq
  (cd "$download" && apt-get download -qq librust-semver-dev && dpkg-deb --extract ./*.deb .)
  mv "$download"/usr/share/cargo/registry/semver-* "$CRATE_SRC"
fi

unset JAVA_HOME
export GOPROXY=off GOTOOLCHAIN=local
