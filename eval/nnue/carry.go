package nnue

import (
	"math"
	"slices"

	"github.com/mce/mce/board"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/fileformat"
)

// Carry returns the network, which sees the features of from, as one that sees those of to. The board is stretched, and each
// piece is seen as the likest one, or as the sum of its parts; the linear terms make up for the difference in value.
// What has no counterpart counts by its prior alone.
//
// The rows are worked out in whole numbers, since differences are stored against them.
func (n *Network) Carry(from, to *Layout) *Network {
	c := carrier{source: n, from: from, to: to, sourcePriors: from.Priors()}
	c.net = New(fileformat.LabelFor(to.v), Shape{int32(to.Inputs), n.Width})
	c.net.Odds, c.net.Bias, c.net.Biases, c.net.Output = n.Odds, n.Bias, slices.Clone(n.Biases), slices.Clone(n.Output)
	if c.net.Hand = n.Hand; n.Label.Check(to.v) == nil {
		c.net.Lessons = n.Lessons
	}
	for feature, prior := range to.Priors() {
		c.net.Linear[feature] = int16(prior)
	}
	likenesses := likenesses(to.v, from.v)
	to.Each(func(p board.Piece, sq board.Square) { c.carryPiece(p, sq, &likenesses[p.Kind()]) })
	c.carryState()
	if to.Threats != nil && from.Threats != nil {
		for feature, source := range to.Threats.Counterparts(from.Threats, func(k board.Kind) board.Kind { return likenesses[k].likest }) {
			if source >= 0 {
				c.add(int32(to.Linear+feature), int32(from.Linear)+source, whole)
			}
		}
	}
	return c.net
}

// CarryTo is Carry from the rules that the network is for to others, with the sight that it has.
func (n *Network) CarryTo(own, v *variants.Variant) *Network {
	from := n.Layout(own)
	return n.Carry(from, LayoutOf(v, from.Sight))
}

type carrier struct {
	source, net  *Network
	from, to     *Layout
	sourcePriors []int
}

// add gives a feature a share of what one of the source's has learned.
func (c *carrier) add(feature, source int32, share int) {
	width := c.net.Width
	row := c.net.Rows[feature*width:][:width]
	for i, w := range c.source.Rows[source*width:][:width] {
		row[i] += int16(int(w) * share / whole)
	}
	if int(source) < c.from.Linear {
		linear := int(c.net.Linear[feature]) + (int(c.source.Linear[source])-c.sourcePriors[source])*share/whole
		c.net.Linear[feature] = int16(max(math.MinInt16, min(math.MaxInt16, linear)))
	}
}

func (c *carrier) carryPiece(p board.Piece, sq board.Square, like *likeness) {
	ours, theirs, feature := c.to.v.Board, c.from.v.Board, c.to.Feature(board.White, p, sq)
	switch {
	case sq < board.FirstHandSlot:
		sq = stretched(sq, ours, theirs)
	case c.from.v.Dialect.HandOrder == nil:
		// A piece in hand is seen at home.
		sq = theirs.Square(theirs.Files/2, theirs.RelativeRank(p.Color()&1, 0))
	}
	if p == board.Wall {
		if c.from.v.Dialect.Walls {
			c.add(feature, c.from.Feature(board.White, p, sq), whole)
		}
		return
	}
	for _, kind := range like.parts {
		place := sq
		if kind == board.Pawn && sq < board.FirstHandSlot && ours != theirs {
			// The source has seen no pawn on an end rank.
			place = theirs.Square(theirs.File(sq), max(1, min(theirs.Rank(sq), theirs.Ranks-2)))
		}
		c.add(feature, c.from.Feature(board.White, board.NewPiece(p.Color(), kind), place), like.share)
	}
}

func (c *carrier) carryState() {
	from, to := c.from, c.to
	block := func(first, source, length int32) {
		for i := range length {
			c.add(first+i, source+i, whole)
		}
	}
	if to.BlackOnly >= 0 && from.BlackOnly >= 0 {
		block(to.BlackOnly, from.BlackOnly, 1)
	}
	if to.v.Royalty.CountsChecks && from.v.Royalty.CountsChecks {
		block(to.checks, from.checks, 2*checkFeatures)
	}
	for _, g := range to.gauges {
		if i := slices.IndexFunc(from.gauges, func(o gauge) bool { return o.name == g.name && len(o.priors) == len(g.priors) }); i >= 0 {
			block(g.first, from.gauges[i].first, 2*int32(len(g.priors)))
		}
	}
	if to.marksASide() == from.marksASide() && slices.Equal(to.v.Marks, from.v.Marks) {
		block(to.marks, from.marks, 2*to.marksASide())
	}
}

// stretched returns the square of another board that lies where sq does on its own.
func stretched(sq board.Square, own, other board.Geometry) board.Square {
	place := func(i, of, onto int) int { return (2*i + 1) * onto / (2 * of) }
	return other.Square(place(own.File(sq), own.Files, other.Files), place(own.Rank(sq), own.Ranks, other.Ranks))
}
