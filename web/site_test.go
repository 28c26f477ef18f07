package web

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// A site is a handler on loopback, mounted under a path as another program would have it.
type site struct {
	*server
	t         testing.TB
	mux       *http.ServeMux
	root, url string
}

func newSite(t testing.TB, opts Options) *site {
	t.Helper()
	s, err := newServer(opts)
	require.NoError(t, err)
	handler, err := s.handler()
	require.NoError(t, err)
	mux := http.NewServeMux()
	mux.Handle("/play/", http.StripPrefix("/play", handler))
	listening := httptest.NewServer(mux)
	t.Cleanup(listening.Close)
	return &site{s, t, mux, listening.URL, listening.URL + "/play/"}
}

type object = map[string]any

func (s *site) request(ctx context.Context, method, path string, body any) *http.Request {
	text, isText := body.(string)
	if !isText && body != nil {
		encoded, _ := json.Marshal(body)
		text = string(encoded)
	}
	r, _ := http.NewRequestWithContext(ctx, method, s.url+path, bytes.NewBufferString(text))
	return r
}

func send(r *http.Request) (status int, text string, err error) {
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return 0, "", err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	return response.StatusCode, string(body), err
}

// call asks the API. A body that is not a string is sent as JSON.
func (s *site) call(method, path string, body any) (status int, text string) {
	s.t.Helper()
	status, text, err := send(s.request(s.t.Context(), method, "api/"+path, body))
	require.NoError(s.t, err)
	return status, text
}

func (s *site) view(method, path string, body any) (view gameView) {
	s.t.Helper()
	status, text := s.call(method, path, body)
	require.Equal(s.t, http.StatusOK, status, text)
	require.NoError(s.t, json.Unmarshal([]byte(text), &view))
	return view
}

func (s *site) start(request object) gameView {
	s.t.Helper()
	return s.view("POST", "games", request)
}

func (s *site) act(g gameView, action string, body any) gameView {
	s.t.Helper()
	return s.view("POST", "games/"+g.ID+"/"+action, body)
}

func (s *site) play(g gameView, moves ...string) gameView {
	s.t.Helper()
	for _, move := range moves {
		g = s.act(g, "move", object{"move": move})
	}
	return g
}

func (s *site) requireRefusal(method, path string, body any, status int, cause string) {
	s.t.Helper()
	got, text := s.call(method, path, body)
	require.Equal(s.t, status, got, text)
	require.Contains(s.t, text, cause)
}

// onlyTable waits for a page to have closed its earlier games.
func (s *site) onlyTable() (only *table) {
	s.t.Helper()
	eventually(s.t, func() bool {
		s.games.mu.Lock()
		defer s.games.mu.Unlock()
		for _, only = range s.games.tables {
		}
		return len(s.games.tables) == 1
	})
	return only
}

func eventually(t testing.TB, condition func() bool) {
	t.Helper()
	require.Eventually(t, condition, time.Minute, time.Millisecond)
}
