# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. They go in the user's cache, so a fresh clone reuses them.

CACHE=${DP_STEPPER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dp-stepper}
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
NODE_VERSION=20.19.0
PYTHON_VERSION=3.11
BROWSER_BIN=tests/browser/node_modules/.bin
# What was installed here comes first, since it may stand in for something older.
PATH=$CACHE/cargo/bin:$CACHE/extra/bin:$PATH

has() { command -v "$1" >/dev/null 2>&1; }

announce() { echo "dev: installing $1" >&2; }

fail() {
  echo "dev: $1" >&2
  exit 1
}

# The first number that a program prints for --version, such as 1.96.0. Empty if it is missing.
version_of() {
  local pattern='[0-9]+(\.[0-9]+)*'
  if [[ $("$1" --version 2>/dev/null) =~ $pattern ]]; then echo "${BASH_REMATCH[0]}"; fi
}

# has_at_least COMMAND VERSION
has_at_least() {
  local found least part
  IFS=. read -ra found <<<"$(version_of "$1")"
  IFS=. read -ra least <<<"$2"
  for part in "${!least[@]}"; do
    if ((${found[part]:-0} != least[part])); then
      ((${found[part]:-0} > least[part]))
      return
    fi
  done
}

# require COMMAND VERSION ADVICE
require() {
  hash -r
  has_at_least "$1" "$2" && return
  has "$1" || fail "$1 $2 or later is needed, and there is none. $3"
  fail "$1 $2 or later is needed, but $(command -v "$1") is $(version_of "$1"). $3"
}

conda_program() { command -v micromamba || command -v mamba || command -v conda; }

# conda_install FOLDER PACKAGE...
conda_install() {
  local verb=create
  [[ ! -d $1/conda-meta ]] || verb=install
  announce "${*:2} from conda-forge into $1"
  "$(conda_program)" "$verb" --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
  hash -r
}

apt_get() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
  [[ -n ${APT_IS_FRESH:-} ]] || "${as_root[@]}" apt-get update -qq
  APT_IS_FRESH=1
  "${as_root[@]}" apt-get -qq "$@"
}

apt_offers() { has apt-get && apt_get install --simulate "$1" >/dev/null 2>&1; }

apt_install() {
  announce "$* with apt-get, for the whole system"
  apt_get install --yes --no-install-recommends "$@"
}

# need_program COMMAND "DEBIAN PACKAGES" [CONDA PACKAGE]
need_program() {
  local packages
  has "$1" && return
  read -ra packages <<<"$2"
  if [[ -n ${3:-} ]] && conda_program >/dev/null; then
    conda_install "$CACHE/extra" "$3"
  elif [[ -n $2 ]] && has apt-get; then
    apt_install "${packages[@]}"
  else
    fail "$1 is missing, and there is no apt-get or conda to install it with. Install it and run this again."
  fi
}

has_toolchain() {
  has_at_least rustc "$RUST_VERSION" &&
    [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) ]]
}

cargo_install() {
  announce "$1 $2 with cargo into $CACHE/cargo (a few minutes)"
  cargo install --quiet --force --root "$CACHE/cargo" --version "$2" "$1" "${@:3}"
  hash -r
}

# Takes the first that applies: a recent toolchain that has the wasm target, conda, rustup.
need_toolchain() {
  has_toolchain && return
  PATH=$CACHE/conda/bin:$PATH
  has_toolchain && return
  if conda_program >/dev/null; then
    conda_install "$CACHE/conda" "rust=$RUST_VERSION" "trunk=$TRUNK_VERSION" \
      "rust-std-wasm32-unknown-unknown=$RUST_VERSION" "binaryen=$BINARYEN_VERSION"
  elif has rustup; then
    require rustc "$RUST_VERSION" "Run 'rustup update stable', and run this again."
    announce "the wasm32 target, clippy and rustfmt with rustup into ${RUSTUP_HOME:-$HOME/.rustup}"
    rustup target add wasm32-unknown-unknown
    rustup component add clippy rustfmt
  fi
  require rustc "$RUST_VERSION" "Install rustup (https://rustup.rs) or micromamba, and run this again."
  has_toolchain || fail "Rust has no wasm32-unknown-unknown target. Add it, or install micromamba."
}

need_trunk() {
  has_at_least trunk "$TRUNK_VERSION" && return
  cargo_install trunk "$TRUNK_VERSION" --locked
  PATH=$CACHE/cargo/bin:$PATH
  require trunk "$TRUNK_VERSION" "Install it, and run this again."
}

# Trunk downloads wasm-opt if there is none, but uses any that it finds. Debian 12's dies on this app.
need_wasm_opt() {
  has_at_least wasm-opt "$BINARYEN_VERSION" && return
  if conda_program >/dev/null; then
    conda_install "$CACHE/extra" "binaryen=$BINARYEN_VERSION"
    PATH=$CACHE/extra/bin:$PATH
  fi
  has wasm-opt || return 0
  require wasm-opt "$BINARYEN_VERSION" \
    "Install a newer Binaryen or micromamba, or remove this one so that Trunk downloads its own."
}

# It must be the very version of the library.
need_wasm_bindgen() {
  local locked
  locked=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"$/\1/p')
  [[ $(version_of wasm-bindgen) != "$locked" ]] || return 0
  cargo_install wasm-bindgen-cli "$locked" --bin wasm-bindgen
  PATH=$CACHE/cargo/bin:$PATH
}

need_rust() {
  need_toolchain
  need_program cc build-essential
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
}

need_node() {
  if ! has_at_least node "$NODE_VERSION" && conda_program >/dev/null; then
    conda_install "$CACHE/extra" "nodejs>=$NODE_VERSION"
  fi
  require node "$NODE_VERSION" "Install it (https://nodejs.org) or micromamba, and run this again."
  need_program npm npm
}

need_browser_tools() {
  local stamp=tests/browser/node_modules/.package-lock.json
  need_node
  if [[ ! $stamp -nt tests/browser/package-lock.json ]]; then
    announce "the browser tests' npm packages into tests/browser/node_modules"
    npm ci --prefix tests/browser --no-audit --no-fund
  fi
  need_chromium
}

# Without CHROMIUM, the tests use Playwright's own browser.
need_chromium() {
  local browser system_libraries=
  [[ -z ${CHROMIUM:-} ]] || return 0
  # The headless shell starts pages several times faster than the whole browser. Ubuntu's
  # chromium-browser is a stub that has no version until its snap is installed.
  for browser in chromium-headless-shell chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if [[ -n $(version_of "$browser") ]]; then
      CHROMIUM=$(command -v "$browser")
      export CHROMIUM
      return
    fi
  done
  if apt_offers chromium-headless-shell; then
    apt_install chromium-headless-shell fonts-liberation
    export CHROMIUM=/usr/bin/chromium-headless-shell
    return
  fi
  announce "Playwright's Chromium into its own cache, unless it is there"
  if has apt-get; then system_libraries=--with-deps; fi
  "$BROWSER_BIN/playwright" install $system_libraries chromium-headless-shell
}

# The tests' oracle. Its results differ from one version to the next, as in the sum of floats.
need_python() {
  [[ $(version_of python3) != "$PYTHON_VERSION".* ]] || return 0
  if conda_program >/dev/null; then
    conda_install "$CACHE/extra" "python=$PYTHON_VERSION"
  fi
  require python3 "$PYTHON_VERSION" "Install it (https://python.org) or micromamba, and run this again."
}

need_other_engines() {
  has firefox || need_program firefox-esr firefox-esr
  if ! has geckodriver && ! conda_program >/dev/null; then cargo_install geckodriver 0.36.0; fi
  need_program geckodriver "" geckodriver
  need_program WebKitWebDriver webkit2gtk-driver
  need_program xvfb-run xvfb
  need_program xauth xauth
}

need_compilers() {
  need_program g++ g++
  need_program javac default-jdk-headless
  need_program pdftotext poppler-utils
  need_program pdflatex texlive-latex-base
  kpsewhich tikz.sty >/dev/null || apt_install texlive-pictures
  kpsewhich beamer.cls >/dev/null || apt_install texlive-latex-recommended
}
