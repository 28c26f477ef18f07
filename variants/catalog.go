package variants

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mce/mce/internal/suggest"
)

// Limits on one variants file.
const (
	// MaxFileSize is in bytes.
	MaxFileSize = 4 << 20
	// MaxSections is the number of variants.
	MaxSections = 2000
)

// Catalog is a set of variants. It never changes, so goroutines may share it.
type Catalog struct {
	all    []*Variant
	byName map[string]*Variant
}

//go:embed builtin/*.ini
var builtinFiles embed.FS

var builtin = sync.OnceValue(func() *Catalog {
	catalog := &Catalog{byName: map[string]*Variant{}}
	names, err := fs.Glob(builtinFiles, "builtin/*.ini")
	for _, name := range names {
		text, readErr := builtinFiles.ReadFile(name)
		err = errors.Join(err, readErr, catalog.add(name, string(text)))
	}
	if err != nil {
		panic("variants: faulty built-in definition: " + err.Error())
	}
	return catalog
})

// Builtin returns the variants that MCE ships.
func Builtin() *Catalog { return builtin() }

// Chess returns orthodox chess.
func Chess() *Variant { return builtin().byName["chess"] }

// All returns the variants in the order of their definition.
func (c *Catalog) All() []*Variant { return slices.Clone(c.all) }

// listedAliases are those that Fairy-Stockfish offers as variants of their own, so that clients look for them.
var listedAliases = []string{"normal", "mini"}

// Names returns the names to offer a GUI, in the order of All.
func (c *Catalog) Names() (names []string) {
	for _, v := range c.all {
		names = append(names, v.Name)
		for _, alias := range listedAliases {
			if c.byName[alias] == nil && slices.Contains(v.Aliases, alias) {
				names = append(names, alias)
			}
		}
	}
	return names
}

// Find looks a variant up by exact name, then exact alias, then both ignoring case.
// The error for an unknown name suggests the nearest ones.
func (c *Catalog) Find(name string) (*Variant, error) {
	if v := c.lookUp(name); v != nil {
		return v, nil
	}
	var names []string
	for _, v := range c.all {
		names = append(append(names, v.Name), v.Aliases...)
	}
	return nil, fmt.Errorf("unknown variant %.80q%s", name, suggest.Nearest(name, names))
}

func (c *Catalog) lookUp(name string) *Variant {
	if v := c.byName[name]; v != nil {
		return v
	}
	folded := func(known string) bool { return strings.EqualFold(known, name) }
	for _, matches := range []func(*Variant) bool{
		func(v *Variant) bool { return slices.Contains(v.Aliases, name) },
		func(v *Variant) bool { return folded(v.Name) },
		func(v *Variant) bool { return slices.ContainsFunc(v.Aliases, folded) },
	} {
		if i := slices.IndexFunc(c.all, matches); i >= 0 {
			return c.all[i]
		}
	}
	return nil
}

// Load returns a catalogue with the variants of an ini file added; file names it in
// errors. The catalogue is never nil: a faulty definition is left out and reported
// as a DefinitionError, joined with the others, and the rest still load.
func (c *Catalog) Load(file string, r io.Reader) (*Catalog, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return c, fmt.Errorf("%s: %w", file, err)
	}
	if len(raw) > MaxFileSize {
		return c, fmt.Errorf("%s: larger than %d MiB", file, MaxFileSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	if err != nil {
		return c, fmt.Errorf("%s: %w", file, err)
	}
	grown := &Catalog{slices.Clone(c.all), maps.Clone(c.byName)}
	return grown, grown.add(file, string(text))
}

// LoadFiles is Load for each file of a list, which is separated as PATH is.
func (c *Catalog) LoadFiles(list string) (*Catalog, error) {
	var faults []error
	for _, path := range filepath.SplitList(list) {
		if path = strings.TrimSpace(path); path == "" {
			continue
		}
		f, err := os.Open(path)
		if err == nil {
			c, err = c.Load(path, f)
			err = cmp.Or(err, f.Close())
		}
		faults = append(faults, err)
	}
	return c, errors.Join(faults...)
}

func (c *Catalog) add(file, text string) error {
	sections, faults := splitSections(file, text)
	switch {
	case len(sections) == 0:
		return errors.Join(append(faults, fmt.Errorf("%s: no line such as [name:chess] starts a variant", file))...)
	case len(sections) > MaxSections:
		return fmt.Errorf("%s: more than %d variants", file, MaxSections)
	}
	return errors.Join(append(faults, c.addSections(sections)...)...)
}

func (c *Catalog) addSections(sections []*section) (faults []error) {
	b := batch{catalog: c, sections: map[string]*section{}, results: map[*section]*result{}}
	for _, s := range sections {
		if known := c.byName[s.name]; known != nil && !known.mayBeShadowed() || b.sections[s.name] != nil {
			s.broken = s.errorAt(s.line, "", errors.New("that name is taken"))
		} else {
			b.sections[s.name] = s
		}
	}
	for _, s := range sections {
		v, err := b.define(s)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		c.all = append(slices.DeleteFunc(c.all, func(old *Variant) bool { return old == c.byName[v.Name] }), v)
		c.byName[v.Name] = v
	}
	return faults
}

// ownFile holds the built-in variants that Fairy-Stockfish lacks.
const ownFile = "builtin/9-mce.ini"

// mayBeShadowed lets files that were written for Fairy-Stockfish keep their names.
func (v *Variant) mayBeShadowed() bool { return v.source.file == ownFile }

// Added returns the variants that base does not have, or has with other rules.
func (c *Catalog) Added(base *Catalog) []*Variant {
	return slices.DeleteFunc(c.All(), func(v *Variant) bool { return base.byName[v.Name] == v })
}
