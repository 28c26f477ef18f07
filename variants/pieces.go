package variants

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mce/mce/board"
)

// PieceType is what a kind means in one variant.
type PieceType struct {
	// Name is the ini key that defined it, such as "knight" or "customPiece1", or the
	// name that a program gave it, along with About.
	Name, About string
	// Title is what the game's players call it, if the definition says.
	Title string
	// Letter is White's letter for it, or a few; empty if the kind is not in play.
	Letter string
	// Betza gives its moves as text, and Steps the same moves parsed.
	Betza string
	Steps []Step
	// Legs begin its moves that no steps can stand for, such as those that capture on the way.
	Legs []Leg
	// Generators are its hand-written moves.
	Generators []Generator
	// Base is the kind itself, except for a promoted piece that turns back into a
	// pawn when captured: that is a kind of its own, and Base is what it plays as.
	// Twin leads the other way, and is NoKind without such a piece.
	Base, Twin board.Kind
	// Reverse is the kind on the other face of a piece that turns over, as in shogi.
	// The Promoted face is a kind of its own too, with a Letter such as "+P".
	Reverse  board.Kind
	Promoted bool
	// MiddlegameHint and EndgameHint are values that the definition suggests, on a
	// scale where a rook is 1276 and 1380; 0 if it gives none.
	MiddlegameHint, EndgameHint int

	// pattern is set for a piece that a program defined.
	pattern        *Pattern
	takesEnPassant bool
	paths          []string
	// faces holds the promoted faces that play as this kind.
	faces board.KindSet
	// order is the type's place in namedTypes, which decides how a hand is written.
	order int
	// synonym is a further capital letter that is read, or 0.
	synonym int
}

type namedType struct {
	name, betza string
	kind        board.Kind
}

// customTypes is one for each kind that is not orthodox.
const customTypes = int(board.MaxKinds - 1 - board.FirstFairy)

// namedTypes lists the ini format's piece keys. The pawn's double step comes from
// the pawn rules.
var namedTypes = func() []namedType {
	types := []namedType{
		{"pawn", "fmWfceF", board.Pawn}, {"knight", "N", board.Knight}, {"bishop", "B", board.Bishop},
		{"rook", "R", board.Rook}, {"queen", "Q", board.Queen},
	}
	for pair := range strings.FieldsSeq(`fers:F alfil:A fersAlfil:FA silver:FfW aiwok:RNF bers:RF
		archbishop:BN chancellor:RN amazon:QN knibis:mNcB biskni:mBcN kniroo:mNcR rookni:mRcN
		shogiPawn:fW lance:fR shogiKnight:fN gold:WfF dragonHorse:BW clobber:cW breakthrough:fmWfF
		immobile: cannon:mRcpR janggiCannon:pR soldier:fsW horse:nN elephant:nA janggiElephant:nZ banner:RcpRnN wazir:W
		commoner:K centaur:KN`) {
		name, betza, _ := strings.Cut(pair, ":")
		types = append(types, namedType{name: name, betza: betza})
	}
	for i := range customTypes {
		types = append(types, namedType{name: fmt.Sprint("customPiece", i+1)})
	}
	return append(types, namedType{"king", "K", board.King})
}()

var pieceRule = rule{
	keys: [][]key{
		pieceKeys(),
		{{"pieceNames", (*Variant).namePieces}},
		perKind("pieceSynonyms", readSynonym, func(v *Variant, k board.Kind) *int { return &v.Pieces[k].synonym }),
		perKind("pieceValueMg", readNumber(-maxHint, maxHint),
			func(v *Variant, k board.Kind) *int { return &v.Pieces[k].MiddlegameHint }),
		perKind("pieceValueEg", readNumber(-maxHint, maxHint),
			func(v *Variant, k board.Kind) *int { return &v.Pieces[k].EndgameHint }),
	},
	finish: func(v *Variant) *keyError {
		if v.Kinds == 0 {
			return blame("", "the variant has no pieces: give it a parent, as in [%s:chess], or piece keys", v.Name)
		}
		for kind := range v.Kinds.All() {
			if p := &v.Pieces[kind]; p.pattern != nil {
				p.Steps, p.Generators = p.pattern.stepsOn(v), p.pattern.generators
				p.Legs, p.paths = p.pattern.legs, p.pattern.paths
			}
		}
		return nil
	},
	uses: func(v *Variant) {
		for kind := range v.Kinds.All() {
			p := &v.Pieces[kind]
			v.use("the moves of "+p.Name,
				slices.ContainsFunc(p.Steps, func(s Step) bool { return s.Gap > 0 || s.Hop == FriendHop }), dynamic)
			v.use("the moves of "+p.Name, p.Generators != nil, dynamic&^safeMoves)
		}
	},
	describe: describePieces,
}

const maxHint = 10_000

func readSynonym(_ *Variant, value string) (int, error) {
	if !isLetter(value) {
		return 0, fmt.Errorf("%q is not one letter from a to z", value)
	}
	return int(strings.ToUpper(value)[0]), nil
}

func pieceKeys() []key {
	keys := make([]key, len(namedTypes))
	for order, t := range namedTypes {
		keys[order] = key{t.name, func(v *Variant, value string) error { return v.definePiece(order, value) }}
	}
	return keys
}

// definePiece reads "-", a letter, or a letter with moves such as "a:BN".
func (v *Variant) definePiece(order int, value string) error {
	t := namedTypes[order]
	kind, err := v.slotFor(t)
	if err != nil {
		return err
	}
	if value == "-" {
		v.removePiece(kind)
		return nil
	}
	letter, betza, hasMoves := strings.Cut(value, ":")
	letter, betza = unbracketed(strings.TrimSpace(letter)), strings.TrimSpace(betza)
	custom := strings.HasPrefix(t.name, "custom")
	switch {
	case !isPieceName(letter):
		return fmt.Errorf("%.40q is not 1 to %d letters from a to z", letter, maxPieceLetters)
	case hasMoves && !custom && kind != board.King:
		return fmt.Errorf("a %s has fixed moves: use customPiece1 = %s", t.name, value)
	case !hasMoves && custom:
		return fmt.Errorf("%q lacks moves: write them as in %s:BN", value, letter)
	case !hasMoves:
		betza = t.betza
	}
	moves, err := parseBetza(betza)
	if err != nil {
		return err
	}
	if old := v.kindOf(letter); old != board.NoKind && old != kind {
		v.removePiece(old)
	}
	v.Pieces[kind] = PieceType{
		Name: t.name, Letter: strings.ToUpper(letter), Betza: betza, Steps: moves.steps, Legs: moves.legs,
		Base: kind, paths: moves.paths, takesEnPassant: moves.enPassant, order: order,
	}
	v.Kinds |= board.Kinds(kind)
	return nil
}

const maxPieceLetters = 3

func isPieceName(text string) bool {
	return text != "" && len(text) <= maxPieceLetters &&
		!strings.ContainsFunc(text, func(r rune) bool { return !isLetter(string(r)) })
}

func unbracketed(name string) string { return strings.TrimSuffix(strings.TrimPrefix(name, "("), ")") }

var namedPiece = regexp.MustCompile(`[^\s,]*:`)

// namePieces reads pairs such as "h:kheshig, a:horse archer". The commas are optional, and _ is a space.
func (v *Variant) namePieces(value string) error {
	pairs := namedPiece.ReplaceAllString(value, ",$0")
	for pair := range strings.FieldsFuncSeq(pairs, func(r rune) bool { return r == ',' }) {
		letter, name, _ := strings.Cut(strings.ReplaceAll(pair, "_", " "), ":")
		kind, name := v.kindOf(letter), strings.Join(strings.Fields(name), " ")
		switch {
		case strings.TrimSpace(pair) == "":
		case kind == board.NoKind || name == "" || len(name) > maxNameLength || strings.ContainsAny(name, ":()"):
			return fmt.Errorf("%.80q is not a piece's letter, a colon and a name", strings.TrimSpace(pair))
		default:
			v.Pieces[kind].Title = name
		}
	}
	return nil
}

// slotFor returns a type's kind. A type keeps its kind down a line of inheritance,
// so that inherited sets of kinds keep their meaning.
func (v *Variant) slotFor(t namedType) (board.Kind, error) {
	if t.kind != board.NoKind {
		return t.kind, nil
	}
	for kind := board.FirstFairy; kind < board.Wall.Kind(); kind++ {
		if name := v.Pieces[kind].Name; name == t.name || name == "" {
			return kind, nil
		}
	}
	return board.NoKind, fmt.Errorf("more than %d kinds of piece", board.Wall.Kind()-1)
}

func (v *Variant) removePiece(kind board.Kind) {
	v.Pieces[kind].Letter = ""
	v.Kinds &^= board.Kinds(kind)
	for c := range v.Promotion.Choices {
		v.Promotion.Choices[c] &^= board.Kinds(kind)
	}
}

func (v *Variant) kindOf(letter string) board.Kind {
	letter = unbracketed(letter)
	for kind := range v.Kinds.All() {
		if p := &v.Pieces[kind]; p.Base == kind && len(p.Letter) == len(letter) && strings.EqualFold(p.Letter, letter) {
			return kind
		}
	}
	return board.NoKind
}

// BaseKinds returns the kinds in play, less the twins and promoted faces.
func (v *Variant) BaseKinds() (kinds board.KindSet) {
	for kind := range v.Kinds.All() {
		kinds |= board.Kinds(v.Pieces[kind].Base)
	}
	return kinds
}

// AnyStep reports whether some piece in play has a step for which holds is true.
func (v *Variant) AnyStep(holds func(Step) bool) bool {
	return v.kindsWhere(func(p *PieceType) bool { return slices.ContainsFunc(p.Steps, holds) }) != 0
}

// OnBoard returns how many pieces that play as kind c has on the board.
func (v *Variant) OnBoard(s *board.State, c board.Color, kind board.Kind) int {
	p := &v.Pieces[kind%board.MaxKinds]
	n := s.Count[board.NewPiece(c, kind)] + s.Count[board.NewPiece(c, p.Twin)]
	for rest := p.faces; rest != 0; rest &= rest - 1 {
		n += s.Count[board.NewPiece(c, rest.First())]
	}
	return int(n)
}

// Named returns the kinds in play that play as the type with an ini key, such as "soldier".
func (v *Variant) Named(name string) board.KindSet {
	return v.kindsWhere(func(p *PieceType) bool { return v.Pieces[p.Base].Name == name })
}

func (v *Variant) kindsWhere(holds func(*PieceType) bool) (kinds board.KindSet) {
	for kind := range v.Kinds.All() {
		if holds(&v.Pieces[kind]) {
			kinds |= board.Kinds(kind)
		}
	}
	return kinds
}

// kindsInOrder sorts kinds as the ini format lists their types.
func (v *Variant) kindsInOrder(kinds board.KindSet) []board.Kind {
	return slices.SortedFunc((kinds & v.BaseKinds()).All(), func(a, b board.Kind) int {
		return cmp.Compare(v.Pieces[a].order, v.Pieces[b].order)
	})
}

func (v *Variant) letterList(kinds board.KindSet) string {
	var letters []string
	for _, kind := range v.kindsInOrder(kinds) {
		letters = append(letters, v.Pieces[kind].Letter)
	}
	return orList(letters, "nothing")
}

// nameList is letterList in words, for a reader who has no legend at hand.
func (v *Variant) nameList(kinds board.KindSet) string {
	if v.BaseKinds()&^kinds == 0 && v.BaseKinds().Len() > 1 {
		return "piece"
	}
	var names []string
	for _, kind := range v.kindsInOrder(kinds) {
		switch p := &v.Pieces[kind]; {
		case p.Title != "":
			names = append(names, p.Title)
		case p.Name == "commoner" && p.Letter == "K":
			names = append(names, "king")
		case p.Name == "breakthrough":
			names = append(names, "pawn")
		case strings.HasPrefix(p.Name, "custom"):
			names = append(names, "piece "+p.Letter)
		default:
			names = append(names, p.Name)
		}
	}
	return orList(names, "piece")
}

func describePieces(v *Variant) (lines []string) {
	for _, kind := range v.kindsInOrder(everyKind) {
		p := &v.Pieces[kind]
		name := cmp.Or(p.Title, p.Name)
		if p.pattern == nil {
			name += ", " + cmp.Or(p.Betza, "-")
		}
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s (%s) %s. %s", p.Letter, name, p.movement(v), p.About)))
	}
	return lines
}

// Movement says in a few words how the piece moves. Variant.Rules says it in full.
func (p *PieceType) Movement() string { return p.movement(nil) }

func (p *PieceType) movement(v *Variant) string {
	clauses := sentences(append(stepWords(p.Steps, v), p.paths...))
	clauses = clauses.when(p.Generators != nil, "has "+unless(clauses == nil, "further ")+"moves of its own")
	return cmp.Or(strings.Join(clauses, "; "), "never moves")
}

// Piece returns c's piece of the kind with a name, or board.NoPiece if none is in play.
func (v *Variant) Piece(c board.Color, name string) board.Piece {
	for kind := range v.Kinds.All() {
		if v.Pieces[kind].Name == name {
			return board.NewPiece(c, kind)
		}
	}
	return board.NoPiece
}
