#!/usr/bin/env bash
# Trunk's post-build hook. Adds the style sheet, the licence notices and the single file to the staged site.
set -euo pipefail

site=${TRUNK_STAGING_DIR:?run this through Trunk}

# The licences of every crate that is compiled into the app. A text that several share is printed once.
notices() {
  local manifests name version licence folder file sum seen=""
  manifests=$(cargo metadata --format-version 1 --filter-platform wasm32-unknown-unknown |
    grep -o '"manifest_path":"[^"]*"' | cut -d'"' -f4)
  printf 'DP Stepper\n\n%s\n\nIt includes the Rust standard library (MIT OR Apache-2.0, by the Rust Project\n' "$(cat LICENSE)"
  printf 'Developers) and the crates below. Where a crate offers a choice of licence, MIT is taken.\n'
  while IFS='|' read -r name licence; do
    read -r name version _ <<<"$name"
    folder=$(grep -F -e "/$name-${version#v}/Cargo.toml" -e "/$name/Cargo.toml" <<<"$manifests" | head -n 1 || true)
    [[ $name != dp-stepper && -n $folder ]] || continue
    folder=${folder%/*}
    printf '\n== %s %s (%s)\n' "$name" "$version" "$licence"
    file=$(find "$folder" -maxdepth 1 -type f -iname 'licen[cs]e*mit*' | head -n 1)
    [[ -n $file ]] || file=$(find "$folder" -maxdepth 1 -type f -iname 'licen[cs]e*' | sort | head -n 1)
    if [[ -z $file ]]; then
      # Some crates ship no licence file, so their authors and home stand in for its copyright line.
      sed -n -e '/^authors = \[$/,/^\]/p' -e '/^authors = \[.*\]$/p' -e '/^repository = /p' "$folder/Cargo.toml"
      echo "Under the terms of the MIT licence, as printed at the top."
      continue
    fi
    sum=$(cksum <"$file")
    if [[ $seen == *"[$sum]"* ]]; then
      grep -i '^copyright' "$file" || true
      echo "Under the same terms as printed above."
    else
      seen+="[$sum]"
      cat "$file"
    fi
  done < <(cargo tree --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none --format '{p}|{l}' |
    sed 's/ (\*)$//' | sort -u)
}

# Comments and indentation are for readers of the source, not for the download.
cat static/css/{theme,layout,controls,board,panel,dialog,present,sheet}.css |
  sed -e 's/^ *//' -e '/^\/\*.*\*\/$/d' -e '/^$/d' >"$site/dp-stepper.css"
notices >"$site/licences.txt"

# The boot script always says where the wasm is. The glue's own guess would throw in a srcdoc or data: frame.
sed -E -e '/script_src = new URL/d' -e 's/^ +//' -e '/^(\/\*\*|\*)/d' "$site/dp-stepper.js" >"$site/glue.new"
mv "$site/glue.new" "$site/dp-stepper.js"

# Trunk leaves its own marker and blank lines behind.
grep -v -e 'data-trunk' -e '^$' "$site/index.html" >"$site/index.tidy"

base64_of() { base64 <"$1" | tr -d '\n'; }

# `data-own` marks what a saved lesson keeps of the page.
while IFS= read -r line; do
  case $line in
    *'rel="icon"'*) echo "<link data-own rel=\"icon\" href=\"data:image/svg+xml;base64,$(base64_of "$site/icon.svg")\">" ;;
    *'rel="stylesheet"'*) echo "<style data-own>$(cat "$site/dp-stepper.css")</style>" ;;
    *'src="dp-stepper.js"'*)
      echo "<script data-own id=\"licences\" type=\"text/plain\">$(cat "$site/licences.txt")</script>"
      echo "<script data-own id=\"wasm\" type=\"application/octet-stream\">$(base64_of "$site/dp-stepper_bg.wasm")</script>"
      echo "<script data-own>$(cat "$site/dp-stepper.js")</script>"
      ;;
    *'src="boot.js"'*) echo "<script data-own>$(cat "$site/boot.js")</script>" ;;
    *) echo "$line" ;;
  esac
done <"$site/index.tidy" >"$site/dp-stepper.html"

# A version in each address keeps a cache from mixing the files of two releases.
version=$(cksum <"$site/dp-stepper.html" | cut -d' ' -f1)
sed -E "s/\"(dp-stepper\.(js|css)|boot\.js|dp-stepper_bg\.wasm)\"/\"\1?v=$version\"/g" "$site/index.tidy" >"$site/index.html"
rm "$site/index.tidy"
