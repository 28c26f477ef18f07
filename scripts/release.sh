#!/usr/bin/env bash
# Builds an archive for each system, with the licences of all that it holds, and their checksums, into dist/.
# The system js/wasm stands for the static site and the npm package, and the architecture amd64-avx2 for GOAMD64=v3.
# Usage: scripts/release.sh VERSION [OS/ARCH ...]
set -euo pipefail
cd "$(dirname "$0")/.."

version=${1:-}
if [[ ! $version =~ ^v[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.]+)?$ ]]; then
  echo "usage: $0 VERSION [OS/ARCH ...], with a version such as v1.2.0" >&2
  exit 2
fi
targets=("${@:2}")
if ((${#targets[@]} == 0)); then
  targets=({linux,windows,darwin}/{amd64,arm64} {linux,windows}/amd64-avx2 js/wasm)
fi

# Copies into a folder the licences and notices of Go, and of each module that is linked for $GOOS and $GOARCH.
copy_licences() {
  local modules module folder notices
  modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/mce ./cmd/mce-uci | sort -u)
  while read -r module folder; do
    notices=$(find "$folder/" -maxdepth 1 -type f | grep -Ei '/(licen[cs]e|copying|notice|patents)[^/]*$') || {
      echo "$module has no licence in $folder" >&2
      exit 1
    }
    mkdir -p "$1/$module"
    while read -r notice; do install -m 644 "$notice" "$1/$module/"; done <<<"$notices"
  done <<<"go $(go env GOROOT)"$'\n'"$modules"
  install -m 644 render/glyphs/OFL.txt "$1/noto-serif-cjk.txt"
  install -m 644 eco/data/README.md "$1/chess-openings.md"
}

# Packs the npm package, under the release's version, and the static site. Each holds its licences.
pack_web() {
  tar -xzf "$work/$(npm pack --silent --pack-destination "$work")" -C "$work"
  (cd "$work/package" && npm pkg set "version=${version#v}" && npm pack --silent --ignore-scripts --pack-destination ../dist)
  go run ./cmd/mce-site "$work/mce-$version-site"
  tar -czf "$work/dist/mce-$version-site.tar.gz" -C "$work" "mce-$version-site"
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/dist"
for target in "${targets[@]}"; do
  if [[ $target == js/wasm ]]; then
    pack_web
    continue
  fi
  os=${target%/*} arch=${target#*/}
  name=mce-$version-${os/darwin/macos}-$arch
  echo "$name"
  level=v1
  if [[ $arch == amd64-avx2 ]]; then
    arch=amd64 level=v3
  fi
  CGO_ENABLED=0 GOOS=$os GOARCH=$arch GOAMD64=$level go build -trimpath -o "$work/$name/" \
    -ldflags "-s -w -X $(go list -m)/internal/version.stamped=$version" ./cmd/mce ./cmd/mce-uci
  cp -R README.md CHANGELOG.md LICENSE docs "$work/$name/"
  CGO_ENABLED=0 GOOS=$os GOARCH=$arch copy_licences "$work/$name/licenses"
  if [[ $os == windows ]]; then
    (cd "$work" && zip -qr "dist/$name.zip" "$name")
  else
    tar -czf "$work/dist/$name.tar.gz" -C "$work" "$name"
  fi
done
(cd "$work/dist" && shasum -a 256 mce-* >"mce-$version.sha256")
mkdir -p dist
mv "$work"/dist/* dist/
