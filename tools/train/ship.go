package train

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/mce/mce/eval"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/variants"
)

// LedgerFile lies beside the built-in networks, and says how each was made.
const LedgerFile = "ledger.csv"

var ledgerColumns = []string{"variant", "base", "width", "positions", "nodes a move", "million nodes", "rounds kept", "last match won"}

// Ship writes a campaign's best networks into the folder that this program's built-in ones came from, each as a difference from
// its family's base where it has that shape. With asBases, the networks of the bases' own variants become the new bases. The
// differences from an old base are then written anew, and grow until their variants are fitted again.
func Ship(standings []*Standing, folder string, asBases bool) error {
	ledger, err := readLedger(filepath.Join(folder, LedgerFile))
	if err != nil {
		return err
	}
	s := shipment{folder: folder, newBases: map[string]*nnue.Network{}}
	networks := map[*variants.Variant]*nnue.Network{}
	for _, standing := range standings {
		v := standing.Variant
		switch network, err := LoadNetwork(standing.run.path(BestFile), v); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		default:
			networks[v], ledger[v.Name] = network.Weights(), standing.ledgerRow(network.Weights())
			if asBases && eval.BaseOf(v) == v.Name {
				s.newBases[baseName(v, network.Weights())] = network.Weights()
			}
		}
	}
	for _, v := range variants.Builtin().All() {
		if _, err := os.Stat(s.path(v, ".nnd")); err == nil && networks[v] == nil && s.renews(eval.BaseOf(v)) {
			networks[v] = eval.EmbeddedNetwork(v).Weights()
		}
	}
	for name, base := range s.newBases {
		if err := Save(filepath.Join(folder, "bases", name+".nn"), base); err != nil {
			return err
		}
	}
	for v, net := range networks {
		if err := s.write(v, net); err != nil {
			return err
		}
	}
	return writeLedger(filepath.Join(folder, LedgerFile), ledger)
}

type shipment struct {
	folder   string
	newBases map[string]*nnue.Network
}

// baseName says which of its family's bases a head's network replaces.
func baseName(head *variants.Variant, net *nnue.Network) string {
	if net.Layout(head).Sight == nnue.Details {
		return eval.DetailedBase(head.Name)
	}
	return head.Name
}

func (s *shipment) renews(family string) bool {
	return s.newBases[family] != nil || s.newBases[eval.DetailedBase(family)] != nil
}

func (s *shipment) path(v *variants.Variant, suffix string) string {
	return filepath.Join(s.folder, v.Name+suffix)
}

func (s *shipment) write(v *variants.Variant, net *nnue.Network) error {
	whole, asDifference := s.path(v, ".nn"), s.path(v, ".nnd")
	path, other, file := whole, asDifference, net.Encode()
	if name, base := baseOfShape(v, net.Shape, s.newBases); base != nil {
		// A head without a file of its own plays by its base.
		if name == v.Name && slices.Equal(base.Encode(), file) {
			return errors.Join(removeIfThere(whole), removeIfThere(asDifference))
		}
		if difference := net.EncodeDifference(name, base); len(difference) < len(file) {
			path, other, file = asDifference, whole, difference
		}
	}
	if err := writeWhole(path, file); err != nil {
		return err
	}
	return removeIfThere(other)
}

func removeIfThere(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// baseOfShape returns the base that v's network of a shape is stored against once the new bases are in place, or nil.
func baseOfShape(v *variants.Variant, shape nnue.Shape, newBases map[string]*nnue.Network) (name string, base *nnue.Network) {
	family := eval.BaseOf(v)
	names := []string{family}
	// A head's detailed network stays whole, so that --from can read it.
	if v.Name != family {
		names = append(names, eval.DetailedBase(family))
	}
	for _, name := range names {
		if fresh := newBases[name]; fresh != nil {
			head, _ := variants.Builtin().Find(family) // Every base is built in.
			base = fresh.CarryTo(head, v)
		} else {
			base, _ = eval.Base(name, v) // Not every variant has a family, nor every family a detailed base.
		}
		if base != nil && base.Shape == shape {
			return name, base
		}
	}
	return "", nil
}

func (s *Standing) ledgerRow(net *nnue.Network) []string {
	kept, last := 0, ""
	for _, round := range s.Rounds {
		if round.Accepted {
			kept, last = kept+1, fmt.Sprintf("%v against %s", &round.Tally, round.Against)
		}
	}
	return []string{
		s.Variant.Name, eval.BaseOf(s.Variant), fmt.Sprint(net.Width), fmt.Sprint(net.Lessons), fmt.Sprint(s.run.state.NodesAMove),
		fmt.Sprint(s.run.state.Nodes / 1e6), fmt.Sprint(kept), last,
	}
}

func readLedger(path string) (map[string][]string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("this is not the folder of the built-in networks: %w", err)
	}
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	ledger := map[string][]string{}
	for _, row := range rows[min(1, len(rows)):] {
		ledger[row[0]] = row
	}
	return ledger, nil
}

func writeLedger(path string, ledger map[string][]string) error {
	rows := [][]string{ledgerColumns}
	for _, name := range slices.Sorted(maps.Keys(ledger)) {
		rows = append(rows, ledger[name])
	}
	var text bytes.Buffer
	if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
		return err
	}
	return writeWhole(path, text.Bytes())
}
