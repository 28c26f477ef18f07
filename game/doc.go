// Package game is the rules of chess and its variants as a library.
//
// # Positions
//
// A [Position] never changes, so goroutines may share it: playing a move returns
// another. [Start] and [FromFEN] make one for any variant of package variants.
//
//	pos, err := game.Start(variants.Chess()).Play("e4", "e5", "Nf3")
//
// # Moves
//
// A [Move] is what a player writes as one move, and comes from a position:
// [Position.Moves] lists them and [Position.Parse] reads one, in SAN or in UCI's
// coordinates. [Position.SAN] and [Move.String] write them, and a [Language] does
// both with other piece letters.
//
// # Games
//
// A [Game] is a tree of [Node] values, with tags and a result. Its [Options] say
// whether it is a match or an analysis, and how the draws by repetition and by move
// count apply. A game is not safe for concurrent change. Package pgn reads and
// writes games, and package eco names their openings.
package game
