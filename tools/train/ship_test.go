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

func TestAShippedDifferenceIsTheNetworkThatWon(t *testing.T) {
	c, folder := smallCampaign(t, t.TempDir()), t.TempDir()
	standings, err := c.Standings()
	require.NoError(t, err)
	v, best := standings[0].Variant, standings[0].run.path(BestFile)
	net, err := eval.Base("chess", v)
	require.NoError(t, err)
	net.Rows[5], net.Lessons = 99, 4321
	require.NoError(t, os.MkdirAll(filepath.Dir(best), 0o755))
	require.NoError(t, Save(best, net))
	require.ErrorContains(t, Ship(standings, folder, false), "not the folder of the built-in networks")

	require.NoError(t, writeLedger(filepath.Join(folder, LedgerFile), nil))
	require.NoError(t, Ship(standings, folder, false))
	file, err := os.ReadFile(filepath.Join(folder, "one.nnd"))
	require.NoError(t, err)
	shipped, err := nnue.DecodeDifference(file, func(name string) (*nnue.Network, error) { return eval.Base(name, v) })
	require.NoError(t, err)
	assert.Equal(t, net, shipped)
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
	file, err := os.ReadFile(s.path(v, ".nnd"))
	require.NoError(t, err)
	shipped, err := nnue.DecodeDifference(file, func(name string) (*nnue.Network, error) { return eval.Base(name, v) })
	require.NoError(t, err)
	assert.Equal(t, net, shipped)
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
			best := standings[0].run.path(BestFile)
			require.NoError(t, os.MkdirAll(filepath.Dir(best), 0o755))
			require.NoError(t, Save(best, fresh))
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
				file, err := os.ReadFile(filepath.Join(folder, relative+".nnd"))
				require.NoError(t, err)
				shipped, err := nnue.DecodeDifference(file, func(name string) (*nnue.Network, error) {
					if name == renewed {
						return fresh.CarryTo(head, v), nil
					}
					return eval.Base(name, v)
				})
				require.NoError(t, err)
				assert.Equal(t, eval.EmbeddedNetwork(v).Weights().Encode(), shipped.Encode(), relative)
			}
		})
	}
}
