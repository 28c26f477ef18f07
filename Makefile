# OpenBench runs "make EXE=path". It also passes CC, which a Go build has no use for.
EXE ?= mce-uci

.PHONY: engine pgo

engine:
	CGO_ENABLED=0 go build -o "$(EXE)" ./cmd/mce-uci

# Renews the profile that guides the compiler in both programs.
pgo:
	go test ./internal/bench -run '^$$' -bench Profile -benchtime 1x -o bin/bench.test -cpuprofile cmd/mce-uci/default.pgo
	cp cmd/mce-uci/default.pgo cmd/mce/default.pgo
