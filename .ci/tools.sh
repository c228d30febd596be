# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. They go in the user's cache, so a fresh clone reuses them.

CACHE=${DP_STEPPER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dp-stepper}
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
PATH=$CACHE/cargo/bin:$PATH:$CACHE/extra/bin

has() { command -v "$1" >/dev/null 2>&1; }

announce() { echo "dev: installing $1" >&2; }

fail() {
  echo "dev: $1" >&2
  exit 1
}

conda_program() { command -v micromamba || command -v mamba || command -v conda; }

# conda_install FOLDER PACKAGE...
conda_install() {
  local verb=create
  [[ ! -d $1/conda-meta ]] || verb=install
  announce "${*:2} from conda-forge into $1"
  "$(conda_program)" "$verb" --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}

apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
  announce "$* with apt-get, for the whole system"
  [[ -n ${APT_IS_FRESH:-} ]] || "${as_root[@]}" apt-get update -qq
  APT_IS_FRESH=1
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@"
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

has_wasm_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null) ]]
}

cargo_install() {
  announce "$1 $2 with cargo into $CACHE/cargo (a few minutes)"
  cargo install --quiet --force --root "$CACHE/cargo" --version "$2" "$1" "${@:3}"
}

# Takes the first that applies: a toolchain that has the wasm target, conda, rustup.
need_rust() {
  local bindgen
  if ! has_wasm_target; then
    if [[ -d $CACHE/conda/lib/rustlib/wasm32-unknown-unknown ]]; then
      PATH=$CACHE/conda/bin:$PATH
    elif conda_program >/dev/null; then
      conda_install "$CACHE/conda" "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" \
        "trunk=$TRUNK_VERSION" binaryen=121
      PATH=$CACHE/conda/bin:$PATH
    elif has rustup; then
      announce "the wasm32 target, clippy and rustfmt with rustup into ${RUSTUP_HOME:-$HOME/.rustup}"
      rustup target add wasm32-unknown-unknown
      rustup component add clippy rustfmt
    else
      fail "Rust is missing. Install rustup (https://rustup.rs) or micromamba, and run this again."
    fi
  fi
  need_program cc build-essential
  has trunk || cargo_install trunk "$TRUNK_VERSION" --locked
  # Without conda, Trunk downloads wasm-opt itself.
  if ! has wasm-opt && conda_program >/dev/null; then conda_install "$CACHE/extra" binaryen=121; fi
  bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"$/\1/p')
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen"* ]] ||
    cargo_install wasm-bindgen-cli "$bindgen" --bin wasm-bindgen
}

need_browser_tools() {
  local stamp=tests/browser/node_modules/.package-lock.json
  need_program npm "nodejs npm" nodejs
  if [[ ! $stamp -nt tests/browser/package-lock.json ]]; then
    announce "the browser tests' npm packages into tests/browser/node_modules"
    npm ci --prefix tests/browser --no-audit --no-fund
  fi
  if [[ -z ${CHROMIUM:-} ]]; then
    for CHROMIUM in chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" ""; do
      has "$CHROMIUM" && break
    done
    [[ -n $CHROMIUM ]] || need_program chromium "chromium fonts-liberation"
    CHROMIUM=$(command -v "${CHROMIUM:-chromium}")
  fi
  export CHROMIUM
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
  need_program python3 python3
  need_program g++ g++
  need_program javac default-jdk-headless
  need_program pdftotext poppler-utils
  need_program pdflatex texlive-latex-base
  kpsewhich tikz.sty >/dev/null || apt_install texlive-pictures
}
