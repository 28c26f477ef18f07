#!/usr/bin/env bash
# Builds an archive for each system, and their checksums, into dist/.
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
  targets=({linux,windows,darwin}/{amd64,arm64})
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/dist"
for target in "${targets[@]}"; do
  os=${target%/*} arch=${target#*/}
  name=mce-$version-${os/darwin/macos}-$arch
  echo "$name"
  CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -o "$work/$name/" \
    -ldflags "-s -w -X $(go list -m)/internal/version.stamped=$version" ./cmd/...
  cp -R README.md LICENSE docs "$work/$name/"
  if [[ $os == windows ]]; then
    (cd "$work" && zip -qr "dist/$name.zip" "$name")
  else
    tar -czf "$work/dist/$name.tar.gz" -C "$work" "$name"
  fi
done
(cd "$work/dist" && shasum -a 256 mce-* >"mce-$version.sha256")
mkdir -p dist
mv "$work"/dist/* dist/
