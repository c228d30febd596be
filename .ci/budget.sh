#!/usr/bin/env bash
# Fails if the built site in folder $1 is over either size budget.
set -euo pipefail
cd "$1"

FIRST_LOAD_LIMIT=300000
# Larger files fail as data: frames, which Quarto and R Markdown make of them.
SINGLE_FILE_LIMIT=1400000

first_load=0
for file in index.html icon.svg boot.js dp-stepper.css dp-stepper.js dp-stepper_bg.wasm; do
  first_load=$((first_load + $(gzip -9 <"$file" | wc -c)))
done
single_file=$(($(wc -c <dp-stepper.html)))

echo "First load, gzipped: $first_load bytes (limit $FIRST_LOAD_LIMIT)"
echo "Single file: $single_file bytes (limit $SINGLE_FILE_LIMIT)"
((first_load <= FIRST_LOAD_LIMIT && single_file <= SINGLE_FILE_LIMIT)) || {
  echo "The build is over its size budget." >&2
  exit 1
}
