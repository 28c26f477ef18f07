package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"
)

// Bounds on a client that is slow, or sends too much before its request's body.
const (
	clientTimeout = 30 * time.Second
	maxHeaderSize = 32 << 10
)

// Serve answers on a listener until ctx ends, which also stops every search. It is
// http.Serve with bounds on slow clients, for a program that serves nothing else.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:        handler,
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ReadTimeout:    clientTimeout,
		MaxHeaderBytes: maxHeaderSize,
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
