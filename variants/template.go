package variants

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mce/mce/internal/suggest"
)

// templateShapes are the words of a template that give directions.
var templateShapes = map[string]Pattern{
	"rook": Rider(Orthogonal...), "bishop": Rider(Diagonal...), "queen": Rider(AllDirections...),
	"king": Leaper(AllDirections...), "knight": Leaper(KnightLeaps...), "dabbaba": Leaper(DabbabaLeaps...),
	"elephant": Leaper(ElephantLeaps...), "camel": Leaper(CamelLeaps...), "zebra": Leaper(ZebraLeaps...),
}

var templateStyles = map[string]func(Pattern) Pattern{
	"jump":    func(p Pattern) Pattern { return p.UpTo(1) },
	"gapped":  Pattern.Gapped,
	"cannon":  Pattern.Cannon,
	"phasing": Pattern.Phasing,
	"lame":    Pattern.Lame,
}

// Template reads patterns such as "rook:waterBlock" or "gapped:bishop", and composes them.
// The words of one come in any order:
//
//   - directions: rook, bishop, queen, king, knight, dabbaba, elephant, camel or zebra;
//   - styles: jump (one square), gapped, cannon, phasing, lame;
//   - a terrain's name followed by Block, which then ends the line.
func Template(specs ...string) (all Pattern) {
	for _, spec := range specs {
		all = Compose(all, readTemplate(spec))
	}
	return all
}

func readTemplate(spec string) (p Pattern) {
	var styles []func(Pattern) Pattern
	for word := range strings.SplitSeq(strings.ToLower(spec), ":") {
		word = strings.TrimSpace(word)
		terrain, blocks := strings.CutSuffix(word, "block")
		switch shape, isShape := templateShapes[word]; {
		case isShape:
			p = Compose(p, shape)
		case templateStyles[word] != nil:
			styles = append(styles, templateStyles[word])
		case blocks && terrain != "":
			styles = append(styles, func(p Pattern) Pattern { return p.On(Stop, terrain) })
		default:
			known := slices.AppendSeq(slices.Sorted(maps.Keys(templateShapes)), maps.Keys(templateStyles))
			return Pattern{err: fmt.Errorf("template %.80q: unknown word %.40q%s", spec, word, suggest.Nearest(word, known))}
		}
	}
	if p.steps == nil {
		return Pattern{err: fmt.Errorf("template %.80q has no directions, such as rook", spec)}
	}
	for _, style := range styles {
		p = style(p)
	}
	return p
}
