package nnue_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/board"
	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/eval/threats"
	"github.com/mce/mce/variants"
	"github.com/mce/mce/variants/fileformat"
)

func randomNetwork(v *variants.Variant, sight nnue.Sight) *nnue.Network {
	random := coretest.Random(1)
	net := nnue.New(fileformat.LabelFor(v), nnue.Shape{Inputs: int32(nnue.LayoutOf(v, sight).Inputs), Width: 64})
	net.Bias, net.Odds = 9, nnue.Odds{Even: 90, Spread: 120}
	for _, part := range [][]int16{net.Rows, net.Biases, net.Output, net.Linear} {
		for i := range part {
			part[i] = int16(random.IntN(81) - 40)
		}
	}
	return net
}

// plainScore is the network's definition, with no kernels and no memory of earlier positions.
func plainScore(net *nnue.Network, layout *nnue.Layout, finder *threats.Finder, pos variants.Position) int {
	s := pos.State()
	sum, linear, width := 0, 0, int(net.Width)
	views := []board.Color{s.Side, s.Side.Other()}
	if n := board.Color(pos.Variant().Players()); n > 2 {
		views[1] = (s.Side + 1) % n
	}
	for side, view := range views {
		features := layout.Features(nil, s, view)
		for _, f := range features {
			linear += int(net.Linear[f]) * (1 - 2*side)
		}
		if layout.Threats != nil {
			for _, f := range finder.Features(pos) {
				if f += int32(layout.Linear); view == board.Black {
					f = layout.Opposite[f]
				}
				features = append(features, f)
			}
		}
		for i := range width {
			unit := int(net.Biases[i])
			for _, f := range features {
				unit += int(net.Rows[int(f)*width+i])
			}
			unit = min(nnue.HiddenScale, max(0, unit))
			sum += unit * unit * int(net.Output[side*width+i])
		}
	}
	return sum/nnue.HiddenScale*nnue.CentipawnsPerLogit/(nnue.HiddenScale*nnue.OutputScale) + linear/2 + int(net.Bias)
}

func TestIncrementalScoresEqualFreshOnes(t *testing.T) {
	for seed, v := range variants.Builtin().All() {
		net, random := randomNetwork(v, []nnue.Sight{nnue.Plain, nnue.Threats, nnue.Plain, nnue.Details, nnue.Plain}[seed%5]), coretest.Random(seed)
		layout := net.Layout(v)
		var finder *threats.Finder
		if layout.Threats != nil {
			finder = threats.New(layout.Threats)
		}
		stack, pos := nnue.NewStack(nnue.Pair(net, layout)), coretest.Position(t, v.Name, "", "")
		s := pos.State()
		for range 600 {
			switch moves := pos.Generate(board.AllMoves, nil); {
			case len(s.History) > 0 && (len(moves) == 0 || random.IntN(3) == 0):
				pos.Unmake()
			case random.IntN(30) == 0 && !s.InCheck && !s.Partial:
				pos.MakeNull()
			default:
				pos.Make(coretest.Pick(random, s, moves))
			}
			if random.IntN(8) == 0 {
				if v.Players() > 2 {
					stack.Face(s.Side)
				}
				require.Equal(t, plainScore(net, layout, finder, pos), stack.Evaluate(pos, s), v.Name)
			}
		}
	}
}

func TestOppositeGivesBlacksView(t *testing.T) {
	for variant, fen := range map[string]string{
		"crazyhouse": "4k3/8/8/8/1Q~6/8/8/4K3[PPn] w - -", "3check": "4k3/8/8/8/8/8/P7/4K3 w - - 1+2",
		"racingkings": "", "seirawan": "", "kinglet": "", "legan": "", "marseillais": "", "teleport": "",
		"poison": "4k3/8/8/8/3N4/8/8/4K3 w - - 0 1 poison=d4:2",
		"horde":  "", "courier": "", "duck": "4k3/8/8/1*6/8/8/8/4K3 w - -",
	} {
		pos := coretest.Position(t, variant, fen, "")
		layout := nnue.LayoutOf(pos.Variant(), nnue.Threats)
		var turned []int32
		for _, f := range layout.Features(nil, pos.State(), board.White) {
			turned = append(turned, layout.Opposite[f])
		}
		black := slices.DeleteFunc(layout.Features(nil, pos.State(), board.Black), func(f int32) bool { return f == layout.BlackOnly })
		assert.ElementsMatch(t, black, turned, variant)
	}
}

func TestMirrorsOnlyWhereTheRulesAllow(t *testing.T) {
	pos, mirrored := coretest.Position(t, "chess", "k7/8/8/8/8/8/1P6/2K5 w - -", ""), coretest.Position(t, "chess", "7k/8/8/8/8/8/6P1/5K2 w - -", "")
	layout := nnue.LayoutOf(pos.Variant(), nnue.Threats)
	var turned []int32
	for _, f := range layout.Features(nil, pos.State(), board.White) {
		turned = append(turned, layout.Mirror[f])
	}
	assert.ElementsMatch(t, layout.Features(nil, mirrored.State(), board.White), turned)

	catalog, err := variants.Builtin().Load("test.ini", bytes.NewBufferString("[corner:kingofthehill]\nflagRegion = a5"))
	require.NoError(t, err)
	corner, err := catalog.Find("corner")
	require.NoError(t, err)
	assert.Nil(t, nnue.LayoutOf(corner, nnue.Threats).Mirror)
}

func TestFileRoundTripAndRefusals(t *testing.T) {
	net := randomNetwork(coretest.Variant(t, "gardner"), nnue.Threats)
	file := net.Encode()
	read, err := nnue.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	assert.Equal(t, net, read)

	changed := func(at int) []byte {
		damaged := slices.Clone(file)
		damaged[at] ^= 2
		return damaged
	}
	for cause, bad := range map[string][]byte{
		"truncated, or is not":  file[:10],
		"it is truncated":       file[:len(file)-1],
		"is not an MCE network": changed(0),
		"format version 0":      changed(4),
		"checksum":              changed(len(file) / 2),
		"larger than 256 MiB":   changed(84),
		"do not make a network": nnue.Format.Encode(net.Label, []byte("12345678")),
	} {
		_, err := nnue.Decode(bytes.NewReader(bad))
		assert.ErrorContains(t, err, cause)
	}
}

// FuzzDecode encodes its input, so that it gets past the checksum.
func FuzzDecode(f *testing.F) {
	small := nnue.New(fileformat.Label{}, nnue.Shape{Inputs: 1, Width: 64})
	small.Odds.Spread = 1
	_, payload, err := nnue.Format.Open(bytes.NewReader(small.Encode()))
	require.NoError(f, err)
	f.Add(payload)
	f.Add(small.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, nnue.Format.Encode(fileformat.Label{}, data)} {
			if net, err := nnue.Decode(bytes.NewReader(file)); err == nil {
				again, err := nnue.Decode(bytes.NewReader(net.Encode()))
				require.NoError(t, err)
				require.Equal(t, net, again)
			}
		}
	})
}
