package train

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/mce/mce/core/coretest"
	"github.com/mce/mce/eval"
	"github.com/mce/mce/eval/nnue"
	"github.com/mce/mce/variants"
)

func saveBest(t *testing.T, s *Standing, net *nnue.Network) {
	best := s.run.path(BestFile)
	require.NoError(t, os.MkdirAll(filepath.Dir(best), 0o755))
	require.NoError(t, Save(best, net))
}

// shippedDifference reads v's network from a folder, against the built-in bases but for those that were renewed.
func shippedDifference(t *testing.T, folder string, v *variants.Variant, renewed map[string]*nnue.Network) *nnue.Network {
	file, err := os.ReadFile(filepath.Join(folder, v.Name+".nnd"))
	require.NoError(t, err)
	net, err := nnue.DecodeDifference(file, func(name string) (*nnue.Network, error) {
		if base := renewed[name]; base != nil {
			return base, nil
		}
		return eval.Base(name, v)
	})
	require.NoError(t, err)
	return net
}

func TestAShippedDifferenceIsTheNetworkThatWon(t *testing.T) {
	c, folder := smallCampaign(t, t.TempDir()), t.TempDir()
	standings, err := c.Standings()
	require.NoError(t, err)
	v := standings[0].Variant
	net, err := eval.Base("chess", v)
	require.NoError(t, err)
	net.Rows[5], net.Lessons = 99, 4321
	saveBest(t, standings[0], net)
	require.ErrorContains(t, Ship(standings, folder, false), "not the folder of the built-in networks")

	require.NoError(t, writeLedger(filepath.Join(folder, LedgerFile), nil))
	require.NoError(t, Ship(standings, folder, false))
	assert.Equal(t, net, shippedDifference(t, folder, v, nil))
	ledger, err := readLedger(filepath.Join(folder, LedgerFile))
	require.NoError(t, err)
	require.Len(t, ledger, 1)
	assert.Equal(t, []string{"one", "chess", "64", "4321"}, ledger["one"][:4])
}

func TestADetailedRelativeIsStoredAgainstTheDetailedBase(t *testing.T) {
	v, s := coretest.Variant(t, "torpedo"), shipment{folder: t.TempDir()}
	net, err := eval.Base("detailed/chess", v)
	require.NoError(t, err)
	require.Equal(t, nnue.Details, net.Layout(v).Sight)
	net.Rows[5] = 99
	require.NoError(t, s.write(v, net))
	assert.Equal(t, net, shippedDifference(t, s.folder, v, nil))
}

func TestANewBaseReplacesTheOneOfItsKindAndChangesNoRelative(t *testing.T) {
	head := coretest.Variant(t, "chess")
	for _, renewed := range []string{"chess", "detailed/chess"} {
		t.Run(renewed, func(t *testing.T) {
			c, folder := smallCampaign(t, t.TempDir()), t.TempDir()
			c.Variants = []*variants.Variant{head}
			standings, err := c.Standings()
			require.NoError(t, err)
			fresh, err := eval.Base(renewed, head)
			require.NoError(t, err)
			fresh.Rows[5] = 99
			saveBest(t, standings[0], fresh)
			require.NoError(t, os.MkdirAll(filepath.Join(folder, "bases", "detailed"), 0o755))
			require.NoError(t, writeLedger(filepath.Join(folder, LedgerFile), nil))
			for _, file := range []string{"chess.nn", "torpedo.nnd", "berolina.nnd"} {
				require.NoError(t, os.WriteFile(filepath.Join(folder, file), []byte("old"), 0o644))
			}

			require.NoError(t, Ship(standings, folder, true))
			stored, err := os.ReadFile(filepath.Join(folder, "bases", renewed+".nn"))
			require.NoError(t, err)
			assert.Equal(t, fresh.Encode(), stored)
			if own, err := os.ReadFile(filepath.Join(folder, "chess.nn")); renewed == "chess" {
				require.ErrorIs(t, err, os.ErrNotExist)
			} else {
				assert.Equal(t, stored, own)
			}
			// Torpedo's network is detailed, and berolina's is not.
			for _, relative := range []string{"torpedo", "berolina"} {
				v := coretest.Variant(t, relative)
				shipped := shippedDifference(t, folder, v, map[string]*nnue.Network{renewed: fresh.CarryTo(head, v)})
				assert.Equal(t, eval.EmbeddedNetwork(v).Weights().Encode(), shipped.Encode(), relative)
			}
		})
	}
}
