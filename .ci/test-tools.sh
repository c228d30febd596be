#!/usr/bin/env bash
# Runs ./dev against stand-in tools, on a PATH that holds nothing that could install anything.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
bin=$scratch/bin
bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"$/\1/p')

# stand_in PATH VERSION_LINE [SCRIPT FOR ANY OTHER CALL]
stand_in() {
  mkdir -p "$(dirname "$1")"
  cat >"$1" <<SCRIPT
#!/usr/bin/env bash
if [[ \$1 == --version ]]; then echo "$2"; else ${3:-echo "ran ${1##*/} \$*"}; fi
SCRIPT
  chmod +x "$1"
}

# A machine on which every tool is recent enough.
reset() {
  local program
  rm -rf "${scratch:?}"/* "$scratch/.cache"
  mkdir "$bin"
  for program in bash cat cp dirname grep mkdir sed; do ln -s "$(command -v $program)" "$bin"; done
  stand_in "$bin/rustc" "rustc 1.100.0 (0123abc)" "echo '$scratch'"
  stand_in "$bin/trunk" "trunk 0.21.14" "echo \"built with \$(rustc --version), \$(wasm-opt --version)\""
  stand_in "$bin/wasm-opt" "wasm-opt version 123 (version_123)"
  stand_in "$bin/wasm-bindgen" "wasm-bindgen $bindgen"
  stand_in "$bin/cargo" "cargo 1.100.0"
  stand_in "$bin/cc" "cc 12"
  stand_in "$bin/python3" "Python 3.11.2"
}

# A micromamba that "installs" whatever is in $scratch/offered.
with_conda() {
  stand_in "$bin/micromamba" 2.0 "mkdir -p \"\$5\" && cp -R '$scratch/offered' \"\$5/bin\""
}

# expect "passes"|"fails" COMMAND WORDS
expect() {
  local output outcome=passes
  output=$(env -i PATH="$bin" HOME="$scratch" ./dev "$2" 2>&1) || outcome=fails
  [[ $outcome == "$1" && $output == *"$3"* ]] && return
  printf './dev %s %s, but was expected to say "%s":\n%s\n' "$2" "$outcome" "$3" "$output" >&2
  exit 1
}

reset
expect passes build "built with rustc 1.100.0 (0123abc), wasm-opt version 123"

stand_in "$bin/wasm-opt" "wasm-opt version 108"
expect fails build "wasm-opt 121 or later is needed, but $bin/wasm-opt is 108"
with_conda
stand_in "$scratch/offered/wasm-opt" "wasm-opt version 121"
expect passes build "wasm-opt version 121"

reset
stand_in "$bin/rustc" "rustc 1.95.0" "echo '$scratch'"
expect fails build "rustc 1.96.0 or later is needed, but $bin/rustc is 1.95.0"
stand_in "$bin/rustup" "rustup 1.28"
expect fails build "rustup update"
with_conda
stand_in "$scratch/offered/rustc" "rustc 1.96.0" "echo '$scratch'"
expect passes build "built with rustc 1.96.0"

reset
stand_in "$bin/trunk" "trunk 0.17.5"
expect fails build "--version 0.21.14 trunk"

reset
stand_in "$bin/wasm-bindgen" "wasm-bindgen ${bindgen}0"
expect passes build "--version $bindgen wasm-bindgen-cli"

reset
expect fails test "node 20.19.0 or later is needed, and there is none"
stand_in "$bin/node" v18.19.0
expect fails test "node 20.19.0 or later is needed, but $bin/node is 18.19.0"

reset
stand_in "$bin/python3" "Python 3.9.6"
expect fails test "python3 3.11 or later is needed, but $bin/python3 is 3.9.6"
with_conda
stand_in "$scratch/offered/python3" "Python 3.11.9"
expect fails test "node 20.19.0 or later is needed"

# expect_browser WORDS: what need_chromium does and then leaves in CHROMIUM.
expect_browser() {
  local output
  # shellcheck disable=SC2016
  output=$(env -i PATH="$bin" HOME="$scratch" bash -euc \
    'source .ci/tools.sh; BROWSER_BIN=~/bin; need_chromium; echo "uses ${CHROMIUM:-its own}"' 2>&1)
  [[ ${output//$'\n'/ } == *"$1" ]] && return
  printf 'need_chromium was expected to end with "%s":\n%s\n' "$1" "$output" >&2
  exit 1
}

# Ubuntu has no headless shell, and a stub in place of Chromium.
reset
ln -s "$(command -v env)" "$bin"
stand_in "$bin/sudo" "sudo 1.9" '"$@"'
stand_in "$bin/apt-get" "apt 2.8" '[[ $* != *chromium-headless-shell* ]]'
stand_in "$bin/chromium-browser" ""
stand_in "$bin/playwright" 1.66
expect_browser "ran playwright install --with-deps chromium-headless-shell uses its own"
stand_in "$bin/apt-get" "apt 2.6"
expect_browser "chromium-headless-shell fonts-liberation uses /usr/bin/chromium-headless-shell"
stand_in "$bin/chromium" "Chromium 120.0"
expect_browser "uses $bin/chromium"

echo "./dev checks its tools"
