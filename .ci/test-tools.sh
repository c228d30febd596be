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
  rm -rf "${scratch:?}"/*
  mkdir "$bin"
  for program in bash cat cp dirname grep mkdir sed; do ln -s "$(command -v $program)" "$bin"; done
  stand_in "$bin/rustc" "rustc 1.100.0 (0123abc)" "echo '$scratch'"
  stand_in "$bin/trunk" "trunk 0.21.14" "echo \"built with \$(rustc --version), \$(wasm-opt --version)\""
  stand_in "$bin/wasm-opt" "wasm-opt version 123 (version_123)"
  stand_in "$bin/wasm-bindgen" "wasm-bindgen $bindgen"
  stand_in "$bin/cargo" "cargo 1.100.0"
  stand_in "$bin/cc" "cc 12"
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

echo "./dev checks its tools"
