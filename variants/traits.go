package variants

import (
	"maps"
	"slices"
	"sync"
)

// Trait is a set of promises that a rule makes to the cores and the search. A variant has those that
// all its rules make. A trait only buys speed or an earlier verdict: without any, play is slow but right.
type Trait uint16

const (
	// BothCores is for rules that the bitboard core knows too.
	BothCores Trait = 1 << iota
	// Static says that attacks follow from the pieces' patterns alone, that a move changes neither marks nor
	// extras, and that it leaves the mover where it went and ends the turn.
	Static
	// NoTrial says that pins and checks on the king tell which moves are legal.
	NoTrial
	// SafeQuiets says that a quiet move is safe if it leaves all that may be royal unattacked without the rule.
	SafeQuiets
	// SafeCaptures says the same of a capture.
	SafeCaptures
	// PlainExchanges says that static exchange evaluation holds.
	PlainExchanges
	// TellingExchanges says that the material which a move wins or loses at once tells a good move from a bad one.
	TellingExchanges
	// PlainGains says that a capture is worth little more than its victim.
	PlainGains
	// Irreversible says that no position returns after a capture or a pawn's move.
	Irreversible
	// BareKingsDraw says that the rule gives two lone kings no way to win.
	BareKingsDraw
	// Alternating says that two sides take turns at one written move each.
	Alternating
	// AnyPlayers says that the rule also works among three or four players.
	AnyPlayers
)

// The usual sets of traits.
const (
	everyTrait = AnyPlayers<<1 - 1
	forTwo     = everyTrait &^ AnyPlayers
	// mailboxOnly is for a rule that the mailbox core plays at full speed.
	mailboxOnly = forTwo &^ BothCores
	// dynamic is for a rule that has a say in every move.
	dynamic = everyTrait &^ (BothCores | Static | NoTrial)
	// anyEffect is for one that may do anything to the pieces.
	anyEffect = dynamic &^ (safeMoves | PlainExchanges | PlainGains | BareKingsDraw)
	safeMoves = SafeQuiets | SafeCaptures
)

// A resource is something that only one rule can have its way with. Its text names it in messages.
type resource string

// The resources that several files name.
const (
	capturedPiece  resource = "the captured piece"
	capturingPiece resource = "the capturing piece"
	capturersKind  resource = "what the moving piece becomes"
	anyCapture     resource = "captures"
	vacatedSquare  resource = "the square that a move leaves"
	endOfMove      resource = "the end of a move"
	turnOrder      resource = "the order of turns"
	choiceOfMove   resource = "the choice of move"
	choiceOfPiece  resource = "the choice of piece"
	thePass        resource = "the pass"
	theHand        resource = "the supply of pieces"
	theWalls       resource = "the walls"
	theSeats       resource = "the number of players"
	castlingRights resource = "the castling rights"
	kingsFirstMove resource = "the king's first move"
	kingsSide      resource = "the king's side"
	plainChecks    resource = "checks that do not mate"
	secondLeg      resource = "the second leg of a move"
	waysToCastle   resource = "the ways to castle"
	theSwap        resource = "the swap"
	theEdges       resource = "the board's edges"
	wayBack        resource = "the way backward"
)

// A use is a key that is in force, with what it promises and what it wants.
type use struct {
	key             string
	traits          Trait
	claimed, needed []resource
}

// use declares a key, if it is in force. Otherwise it returns nil, on which claims and needs do nothing.
func (v *Variant) use(key string, inForce bool, traits Trait) *use {
	if !inForce {
		return nil
	}
	u := &use{key: key, traits: traits}
	if v.uses = append(v.uses, u); traits&AnyPlayers == 0 {
		u.needs(theSeats)
	}
	return u
}

// useOption is use for a key that is in force while it is set.
func (v *Variant) useOption(key string, traits Trait) *use {
	return v.use(key, v.Options[key] != nil, traits)
}

// claims takes resources over, so that no other key may claim or need them.
func (u *use) claims(resources ...resource) *use {
	if u != nil {
		u.claimed = append(u.claimed, resources...)
	}
	return u
}

// needs relies on resources being as they are in chess. Any number of keys may.
func (u *use) needs(resources ...resource) {
	if u != nil {
		u.needed = append(u.needed, resources...)
	}
}

// combine works out the variant's traits, and refuses two keys that want one resource.
func (v *Variant) combine() *keyError {
	for _, r := range allRules {
		if r.uses != nil {
			r.uses(v)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(v.Options)) {
		v.use(key, !v.Uses(key), 0)
	}
	v.traits = everyTrait
	for _, u := range v.uses {
		v.traits &= u.traits
		for _, wanted := range u.claimed {
			for _, other := range v.uses {
				if other != u && (slices.Contains(other.claimed, wanted) || slices.Contains(other.needed, wanted)) {
					return v.conflict(u.key, other.key, wanted)
				}
			}
		}
	}
	return nil
}

// conflict blames the key that the section itself sets, so that the message has its line.
func (v *Variant) conflict(key, other string, wanted resource) *keyError {
	if !v.source.sets(key) && v.source.sets(other) {
		key, other = other, key
	}
	return blame(key, "it cannot be combined with %s: both want %s", other, wanted)
}

// Uses reports whether a key is in force.
func (v *Variant) Uses(key string) bool {
	return slices.ContainsFunc(v.uses, func(u *use) bool { return u.key == key })
}

// Has reports whether all the variant's rules have all of some traits.
func (v *Variant) Has(traits Trait) bool { return v.traits&traits == traits }

// Lacking names a key in force that lacks a trait, or returns "".
func (v *Variant) Lacking(trait Trait) string {
	if i := slices.IndexFunc(v.uses, func(u *use) bool { return u.traits&trait == 0 }); i >= 0 {
		return v.uses[i].key
	}
	return ""
}

// WithoutTraits returns the same rules with no promises made. Tests compare the fast paths with it.
func (v *Variant) WithoutTraits() *Variant {
	plain := *v
	plain.traits, plain.tables = 0, &sync.Map{}
	return &plain
}
