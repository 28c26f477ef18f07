#!/bin/sh
# Plays each level against the one below it, and UCI_Elo against Stockfish's at three ratings.
# Usage: scripts/level_matches.sh MCE MCE-UCI STOCKFISH [FLAGS FOR mce match]
set -eu
tool=$1 engine=$2 stockfish=$3
shift 3

match() {
	"$tool" match "$@" --seed 2 | tail -n 1
}

while read -r upper lower pairs; do
	printf '%s against %s: ' "$upper" "$lower"
	match "$engine" "$engine" --first "Level=$upper" --second "Level=$lower" --nodes 150000 --pairs "$pairs" "$@"
done <<LEVELS
easy beginner 25
medium easy 25
hard medium 10
expert hard 8
LEVELS

# A weakened Stockfish picks its move at a small depth, so these few nodes do for a long clock.
while read -r elo nodes pairs; do
	printf 'UCI_Elo %s against Stockfish: ' "$elo"
	match "$engine" "$stockfish" --option UCI_LimitStrength=true --option "UCI_Elo=$elo" --nodes "$nodes" --pairs "$pairs" "$@"
done <<RATINGS
1350 4000 50
1750 10000 30
2100 50000 20
RATINGS
