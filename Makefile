# One setting for every build: another would compile SDL's binding again, and this one takes a third of the time.
export CGO_CFLAGS ?= -O2 -g -DSDL_DISABLE_IMMINTRIN_H
export VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

GOLANGCI_LINT_VERSION = v2.15.0
FUZZTIME ?= 5m
SOAK_MINUTES ?= 20

.PHONY: run build install uninstall test test-sdl lint race fuzz kills monkey bench soak networks load relay pictures arm cabinet deb portable roots arm64 dist clean help
.NOTPARALLEL:

run: build ## Build and play; ARGS='--mode sprint' passes flags
	@build/isodrop $(ARGS)

build: needs-build ## Build build/isodrop
	go build -ldflags '-X main.version=$(VERSION)' -o build/isodrop ./cmd/isodrop

# Root has no build cache of its own to use, and would leave files that their owner cannot replace.
install: ## Install in PREFIX: ~/.local, or /usr/local for root. DESTDIR is put before it
	@[ "$$(id -u)" = 0 ] && [ ! -O Makefile ] || $(MAKE) --no-print-directory build
	@scripts/install

uninstall: ## Remove what install put in PREFIX
	@scripts/install --remove

test: needs-build needs-test ## Run all tests; on Linux they include the real binary under Xvfb
	go test ./...
	go test -tags e2e -count 1 -parallel 4 -timeout 20m ./cmd/isodrop/e2e

test-sdl: needs-build needs-test ## Run the tests that use SDL against SDL 2.30 and sdl2-compat, from conda-forge
	scripts/test-sdl

lint: needs-build needs-lint ## Check format, vet, linters and scripts
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "Run gofmt on: $$unformatted"; exit 1; }
	go vet -tags e2e ./...
	@command -v golangci-lint >/dev/null || [ -x build/golangci-lint ] || \
		GOBIN='$(CURDIR)/build' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	PATH="$$PATH:$(CURDIR)/build" golangci-lint run --allow-parallel-runners ./...
	shellcheck .ci/run $$(grep -rl '^#!/' scripts)
	appstreamcli validate --no-net scripts/package/*.metainfo.xml

race: needs-build ## Run the packages without SDL under the race detector
	go test -race -short -timeout 20m $$(scripts/pure-packages)

fuzz: needs-go ## Fuzz every parser for FUZZTIME each
	scripts/fuzz $(FUZZTIME)

kills: needs-go ## Kill a saving process 200 times, and check that nothing is lost
	ISODROP_KILLS=200 go test -count 1 -v -run '^TestKills' ./arcade/data/store

monkey: needs-go ## Drive every screen at random for 24 simulated hours
	go test -count 1 -v -timeout 0 -run '^TestMonkey' ./arcade/app -monkey.time 24h

bench: build needs-bench ## Measure lag, CPU, memory and start-up beside LTris; CASES=vsync picks other rows
	scripts/bench

soak: build needs-test ## Run the kiosk for SOAK_MINUTES and check that it does not grow
	scripts/soak $(SOAK_MINUTES)

networks: needs-go needs-networks ## Try online play behind routers, in network namespaces of its own (Linux, as root)
	scripts/networks

load: needs-go ## Measure one relay on one core under 200 matches (Linux, two idle cores)
	CGO_ENABLED=0 go build -o build/ ./cmd/isodrop-relay ./arcade/link/load
	taskset -c 1 build/load taskset -c 0 build/isodrop-relay

pictures: build needs-pictures ## Redraw the pictures in docs/images
	scripts/pictures

arm: needs-go needs-arm ## Verify the golden replays as 64-bit and 32-bit ARM code, under qemu
	scripts/cross/replays

cabinet: deb needs-cabinet ## Boot a bare Debian in qemu and try the kiosk's unit there (Debian on amd64, as root)
	scripts/cabinet/try dist/isodrop_*.deb

deb: build needs-deb ## Make only the .deb
	scripts/dist deb

portable: needs-go needs-portable ## Make only the folders that run on any Linux, for amd64 and arm64 (on Debian)
	scripts/dist portable

roots: portable needs-x11 needs-roots ## Play the portable folder in clean roots of an old and a new Debian (on amd64, as root)
	scripts/cross/roots dist/isodrop-$(VERSION:v%=%)-portable-linux-amd64.tar.gz

relay: needs-go ## Make only the relay's tarballs, which need no SDL
	scripts/dist relay

arm64: needs-build needs-deb needs-arm64 ## Cross-build only the .deb for arm64 (on Debian)
	scripts/dist arm64

# Ubuntu keeps arm64 on another mirror, and on arm64 itself deb has made that package.
CROSS = $(shell grep -qsx ID=debian /etc/os-release && [ "$$(uname -m)" = x86_64 ] && echo arm64 portable)

dist: build needs-deb needs-dist $(CROSS:%=needs-%) ## Make the portable folders, the Linux tarball, the relay's, the .debs and the Windows zip in dist/ (on Debian or Ubuntu)
	scripts/dist tarball relay deb $(CROSS) windows

clean: ## Remove what was built
	rm -rf build dist

help: ## List the targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1\t/p' Makefile

needs-go:
	@scripts/check-go

needs-build: needs-go
	@scripts/install-packages build
	@[ "$$(go list -f '{{.Stale}}' github.com/veandco/go-sdl2/sdl)" = false ] || \
		echo "The first build compiles SDL's Go binding, which takes about two minutes. Later builds take seconds."

needs-%:
	@scripts/install-packages $*
