#!/usr/bin/env bash
# Runs every fuzz target, or those whose "package/Name" matches a pattern, one after another.
# Usage: scripts/fuzz.sh [TIME [PATTERN]]
set -euo pipefail
cd "$(dirname "$0")/.."

failed=0
while IFS=: read -r file declaration; do
  package=./$(dirname "$file") name=${declaration#func }
  if [[ $package/$name =~ ${2:-.} ]]; then
    echo "$package/$name"
    # By default, shrinking each new input takes a minute, which would be most of the time.
    go test "$package" -run '^$' -fuzz "^$name\$" -fuzztime "${1:-10m}" -fuzzminimizetime 20x | tail -n 12 || failed=1
  fi
done < <(git grep -o '^func Fuzz[A-Za-z]*' -- '*_test.go')
exit $failed
