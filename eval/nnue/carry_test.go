package nnue_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/variants"
)

func score(net *nnue.Network, pos variants.Position) int {
	return nnue.NewStack(nnue.Pair(net, net.Layout(pos.Variant()))).Evaluate(pos, pos.State())
}

func TestANetworkCarriedToItsOwnRulesIsTheSame(t *testing.T) {
	for _, name := range []string{"crazyhouse", "shogi", "seirawan", "3check", "horde", "poison", "duck", "spartan", "kinglet"} {
		pos, random := coretest.Position(t, name, "", ""), coretest.Random(1)
		v := pos.Variant()
		net := randomNetwork(v, nnue.Threats)
		carried := net.CarryTo(v, v)
		for s := pos.State(); len(s.History) < 60 && pos.CountMoves() > 0; pos.Make(coretest.Pick(random, s, pos.Generate(board.AllMoves, nil))) {
			if len(s.History)%10 == 9 {
				require.Equal(t, score(net, pos), score(carried, pos), name)
			}
		}
	}
}

func TestNewDetailsChangeNoScore(t *testing.T) {
	pos := coretest.Position(t, "chess", "", "e2e4 e7e5 g1f3 d7d6 f1b5 b8c6")
	v := pos.Variant()
	net := randomNetwork(v, nnue.Threats)
	detailed := net.Carry(net.Layout(v), nnue.LayoutOf(v, nnue.Details))
	assert.Equal(t, score(net, pos), score(detailed, pos))
	capablanca := coretest.Variant(t, "capablanca")
	assert.Equal(t, nnue.Details, detailed.CarryTo(v, capablanca).Layout(capablanca).Sight)
}

func TestACompoundIsCarriedAsItsParts(t *testing.T) {
	chess, v := variants.Chess(), coretest.Variant(t, "capablanca")
	source := randomNetwork(chess, nnue.Threats)
	row := func(net *nnue.Network, v *variants.Variant, letter string, file int) []int16 {
		feature := net.Layout(v).Feature(board.White, board.NewPiece(board.Black, v.Dialect.KindOf(letter)), v.Board.Square(file, 3))
		return net.Rows[feature*64:][:64]
	}
	carried := source.CarryTo(chess, v)
	assert.Equal(t, row(source, chess, "Q", 6), row(carried, v, "Q", 8))
	for i, w := range row(carried, v, "A", 8) {
		require.Equal(t, row(source, chess, "N", 6)[i]+row(source, chess, "B", 6)[i], w)
	}
}

func TestADifferenceGivesItsNetworkBack(t *testing.T) {
	chess, v := variants.Chess(), coretest.Variant(t, "berolina")
	source := randomNetwork(chess, nnue.Threats)
	base, net := source.CarryTo(chess, v), source.CarryTo(chess, v)
	net.Rows[77], net.Linear[3], net.Lessons = 300, -5, 1234
	file := net.EncodeDifference("chess", base)
	assert.Less(t, len(file), len(net.Encode())/4)

	read, err := nnue.DecodeDifference(file, func(name string) (*nnue.Network, error) {
		return map[string]*nnue.Network{"chess": base}[name], nil
	})
	require.NoError(t, err)
	assert.Equal(t, net, read)
	_, err = nnue.DecodeDifference(file, func(string) (*nnue.Network, error) { return net, nil })
	require.ErrorContains(t, err, "its base has changed")
}

func TestNetworksSeeTheStateOfTheRules(t *testing.T) {
	const pieces = "rn2k3/8/8/8/3N4/8/8/RN2K3"
	for name, fens := range map[string][2]string{
		"seirawan":    {pieces + "[H] w AB - 0 1", pieces + "[H] w A - 0 1"},
		"poison":      {pieces + " w - - 0 1 poison=d4:2", pieces + " w - - 0 1 poison=d4:1"},
		"marseillais": {pieces + " w - - 0 5 left=2", pieces + " w - - 0 5 left=1"},
	} {
		layout := nnue.LayoutOf(coretest.Variant(t, name), nnue.Plain)
		features := func(fen string) []int32 {
			return layout.Features(nil, coretest.Position(t, name, fen, "").State(), board.White)
		}
		assert.NotEqual(t, features(fens[0]), features(fens[1]), name)
	}
}

func FuzzDecodeDifference(f *testing.F) {
	base := randomNetwork(coretest.Variant(f, "clobber"), nnue.Plain)
	_, payload, err := nnue.DifferenceFormat.Decode(base.EncodeDifference("clobber", base))
	require.NoError(f, err)
	f.Add(payload)
	f.Fuzz(func(t *testing.T, payload []byte) {
		net, err := nnue.DecodeDifference(nnue.DifferenceFormat.Encode(base.Label, payload), func(name string) (*nnue.Network, error) {
			if name != "clobber" {
				return nil, errors.New("no such base")
			}
			return base, nil
		})
		if err == nil {
			require.Equal(t, base.Shape, net.Shape)
		}
	})
}
