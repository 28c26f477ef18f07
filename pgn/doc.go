// Package pgn reads and writes games in Portable Game Notation, for every variant.
//
// A [Reader] streams a file of any size one game at a time, checks every move, and
// goes on after a broken game. A [Writer] writes what the Reader gives back unchanged:
// tags, variations, comments, glyphs, null moves, the variant and the set-up.
// [Parse] and [Format] do the same for text in memory.
//
// PGN has no way to put a closing brace in a comment or a line break in a tag. Those,
// and space at either end of a comment, are written as character references such as
// &#125;, which other programs take for ordinary text.
package pgn
