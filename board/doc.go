// Package board holds the words that every other package shares: squares,
// pieces, moves, outcomes, a position's plain set-up and its FEN, and the
// interface through which a rules core is driven.
//
// Nothing here assumes orthodox chess. Boards run up to 26 x 26, and one side
// may move several times in a row.
package board
