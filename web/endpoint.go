package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
)

// An endpoint answers a request, or returns why it will not.
type endpoint func(http.ResponseWriter, *http.Request) error

// A refusal is an error with another status than 400.
type refusal struct {
	error
	status int
}

func refuse(status int, format string, args ...any) error {
	return refusal{fmt.Errorf(format, args...), status}
}

func (serve endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := serve(w, r); err != nil {
		why := refusal{err, http.StatusBadRequest}
		errors.As(err, &why)
		http.Error(w, why.Error(), why.status)
	}
}

func readJSON(r *http.Request, into any) error {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, "the request is larger than %d KiB", maxRequestSize>>10)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("the request's JSON: %w", err)
	}
	return nil
}

func writeJSON(w http.ResponseWriter, value any) error {
	w.Header().Set("Content-Type", "application/json")
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // Drawings are most of an answer, and it is never put in a page.
	return encoder.Encode(value)
}

// latest stands for the ply that a game has come to.
const latest = -1

func plyOf(r *http.Request) (int, error) {
	text := r.URL.Query().Get("ply")
	if text == "" {
		return latest, nil
	}
	ply, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("the ply %.40q is not a number of moves", text)
	}
	return int(ply), nil
}

func (s *server) withTable(serve func(http.ResponseWriter, *http.Request, *table) error) endpoint {
	return func(w http.ResponseWriter, r *http.Request) error {
		t, err := s.games.find(r.PathValue("id"))
		if err != nil {
			return err
		}
		return serve(w, r, t)
	}
}

// A change is what a request does to a game.
type change func(*table, *http.Request) error

// changing answers with the game as the change has left it.
func (s *server) changing(do change) endpoint {
	return s.withTable(func(w http.ResponseWriter, r *http.Request, t *table) error {
		if err := do(t, r); err != nil {
			return err
		}
		return s.writeView(w, t, latest)
	})
}

func plain(do func(*table) error) change {
	return func(t *table, _ *http.Request) error {
		t.mu.Lock()
		defer t.mu.Unlock()
		return do(t)
	}
}

func withBody[T any](do func(*table, T) error) change {
	return func(t *table, r *http.Request) error {
		var body T
		if err := readJSON(r, &body); err != nil {
			return err
		}
		return plain(func(t *table) error { return do(t, body) })(t, r)
	}
}

// searchContext ends when the client goes away or the game is closed.
func searchContext(r *http.Request, t *table) (context.Context, context.CancelFunc) {
	// net/http watches for a client's going only once the body has been read.
	_, _ = io.Copy(io.Discard, r.Body)
	ctx, cancel := context.WithCancel(r.Context())
	forget := context.AfterFunc(t.life, cancel)
	return ctx, func() { forget(); cancel() }
}
