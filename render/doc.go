// Package render draws positions of any variant as SVG.
//
// SVG returns a whole picture, which needs no other file and no script. A Painter
// returns its parts, for a program that lays out a board itself. Both take a Look:
// a board theme, a piece style, piece sets, and hooks for drawings of your own.
package render
