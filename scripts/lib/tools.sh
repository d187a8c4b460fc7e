# shellcheck shell=bash
# Finds the tools that the scripts need, and installs into a per-user cache any that are missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

CACHE="${HANGTIME_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hangtime}"
export PATH="$CACHE/conda/bin:$CACHE/cargo/bin:$CACHE/extra/bin:$PWD/node_modules/.bin:$PATH"

have() { command -v "$1" >/dev/null; }

give_up() {
  echo "error: $*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local prefix="$CACHE/$1" verb=create
  shift
  have micromamba || return 1
  [ -d "$prefix/conda-meta" ] && verb=install
  echo "Installing $* from conda-forge"
  micromamba "$verb" --quiet --yes --prefix "$prefix" --channel conda-forge "$@" && hash -r
}

from_debian() {
  have apt-get || return 1
  local root=()
  [ "$(id -u)" = 0 ] || root=(sudo)
  echo "Installing $* with apt-get"
  "${root[@]}" apt-get update -qq &&
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

# Installs a folder's npm packages, unless they are already those of its lock file.
need_packages() {
  have npm || give_up "Install Node.js 20 or later."
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  # Inside `npm install`, npm's own settings would leak into this one.
  (cd "$1" && env -u npm_config_global -u npm_config_prefix -u npm_config_dry_run npm ci --ignore-scripts --include=dev >&2)
  cp "$1/package-lock.json" "$1/node_modules/.installed"
}

need_build_tools() {
  has_wasm_target ||
    { have rustup && rustup target add wasm32-unknown-unknown 2>/dev/null; } ||
    from_conda conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    give_up "Install Rust 1.90 or later with rustup, then run: rustup target add wasm32-unknown-unknown"
  have trunk || from_conda conda trunk || cargo install trunk --version '^0.21' --locked --root "$CACHE/cargo"

  local bindgen
  bindgen="$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' crates/hangtime-wasm/Cargo.toml)"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    cargo install wasm-bindgen-cli --version "$bindgen" --root "$CACHE/cargo"

  need_packages .
  # Older versions of wasm-opt cannot read what Rust now writes.
  [ "$(wasm-opt --version 2>/dev/null | grep -oE '[0-9]+' | head -n 1)" -ge 119 ] 2>/dev/null ||
    from_conda conda binaryen ||
    npm install --global --prefix "$CACHE/extra" binaryen
  cargo fetch --quiet
}

need_chromium() {
  find_chromium() { command -v "${CHROMIUM:-chromium}" || command -v google-chrome || command -v chromium-browser; }
  { find_chromium >/dev/null && have chromedriver; } || from_debian chromium chromium-driver ||
    give_up "Install Chromium and chromedriver. Set CHROMIUM if the browser is not on the PATH."
  CHROMIUM="$(find_chromium)"
  export CHROMIUM
}

need_other_browsers() {
  have firefox || have firefox-esr || from_debian firefox-esr || give_up "Install Firefox."
  have geckodriver || from_conda extra geckodriver || cargo install geckodriver --root "$CACHE/cargo"
  { have WebKitWebDriver && have xvfb-run; } || from_debian webkit2gtk-driver xvfb xauth ||
    give_up "Install WebKitWebDriver and xvfb-run (webkit2gtk-driver and xvfb on Debian)."
}

# The programs that judge the output: compilers for robot code, and readers for Minecraft files.
need_judges() {
  have javac || from_debian default-jdk-headless || give_up "Install a JDK."
  have g++ || from_debian g++ || give_up "Install g++."
  python3 -c 'import ensurepip' 2>/dev/null || from_debian python3 python3-venv || give_up "Install Python 3.11 or later."
  need_packages tests
  if ! cmp -s tests/requirements.txt "$CACHE/python/.installed"; then
    python3 -m venv "$CACHE/python"
    "$CACHE/python/bin/pip" install --quiet --requirement tests/requirements.txt
    cp tests/requirements.txt "$CACHE/python/.installed"
  fi
  export PATH="$CACHE/python/bin:$PATH"
}
