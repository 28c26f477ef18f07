package web

import (
	"net/http"
	"sync"
	"time"
)

// idleTime is how long a game keeps its place against newer ones.
const idleTime = 10 * time.Minute

// A registry holds the games by their ids, which nobody can guess.
type registry struct {
	mu     sync.Mutex
	tables map[string]*table
	limit  int
}

func newRegistry(limit int) *registry { return &registry{tables: map[string]*table{}, limit: limit} }

func (r *registry) add(t *table) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.tables) >= r.limit {
		var idlest *table
		for _, other := range r.tables {
			if idlest == nil || other.used.Before(idlest.used) {
				idlest = other
			}
		}
		if time.Since(idlest.used) < idleTime {
			return refuse(http.StatusServiceUnavailable, "the server is at its limit of %d games: try again later", r.limit)
		}
		r.drop(idlest.id)
	}
	t.used = time.Now()
	r.tables[t.id] = t
	return nil
}

func (r *registry) find(id string) (*table, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t := r.tables[id]
	if t == nil {
		return nil, refuse(http.StatusNotFound, "the server has no game %.40q: it was closed, or stood idle", id)
	}
	t.used = time.Now()
	return t, nil
}

func (r *registry) remove(id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.drop(id)
}

func (r *registry) drop(id string) {
	if t := r.tables[id]; t != nil {
		t.close()
		delete(r.tables, id)
	}
}
