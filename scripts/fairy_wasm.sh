#!/bin/sh
# Runs Fairy-Stockfish's WebAssembly build as a UCI engine, for mce match. Needs Node.js and npm.
# The first start installs it, so start it once before a match: echo quit | scripts/fairy_wasm.sh
set -eu
package=fairy-stockfish-nnue.wasm version=1.1.12
home=${XDG_CACHE_HOME:-$HOME/.cache}/mce/$package-$version
engine=$home/node_modules/$package/uci.js

if [ ! -f "$engine" ]; then
	npm install --silent --prefix "$home" "$package@$version" >&2
fi
# With fetch at hand, the package tries to load its own file as a URL.
exec node --no-experimental-fetch "$engine"
