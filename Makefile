# Go is all that has to be installed; each target fetches whatever else it needs.

VERSION   := $(shell git describe --tags --always --dirty 2>/dev/null)
BUILD     := -trimpath -ldflags '-s -w -X main.release=$(VERSION)'
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
FAULTS    ?= 1000
FUZZTIME  ?= 20s

export CGO_ENABLED ?= 0

.PHONY: run build install demo test quick lint generate vendor soak bench bench-taps bench-pages fuzz dist test-systems

# Serves the club. Pass flags as: make run ARGS='--addr :9000'
run: build
	@.ci/need postgres
	@exec bin/houserules serve $(ARGS)

build:
	go build $(BUILD) -o bin/houserules ./cmd/houserules

install:
	go install $(BUILD) ./cmd/houserules

# Serves a year of made-up play from a folder that is thrown away afterwards. It never touches real data.
demo: build
	@.ci/need postgres
	@unset DATABASE_URL HOUSERULES_URL; data=$$(mktemp -d) && trap 'rm -rf "$$data"' EXIT && trap : INT TERM && \
		bin/houserules demo --data "$$data" && bin/houserules serve --data "$$data" --addr :8358 $(ARGS)

# The slowest packages start first, and some tests wait while others work. "make lint" does the vetting.
test:
	@.ci/need postgres chromium webkit pebble nginx
	GOGC=400 go test -vet=off -p 3 -parallel 4 -timeout 30m ./http/internal/table ./http/internal/webkit ./http ./domain/simulate ./...

# The rules, the log and the projections, with less random play and no browser.
quick:
	@.ci/need postgres
	GOGC=400 go test -short -vet=off ./domain/... ./events ./projections/...

lint:
	@.ci/need golangci-lint javascript
	go vet ./...
	PATH="$(CURDIR)/bin:$$PATH" golangci-lint run ./...
	npm run --silent lint

generate:
	go tool templ generate -path views

# Copies the JavaScript library that package.json pins into views/static. Commit what it writes.
vendor:
	@.ci/need javascript
	npm run --silent vendor

# Plays nights through HTTP while killing things. SEED=N plays other ones.
soak:
	@.ci/need postgres
	go test ./http/internal/endurance -run '^TestFaults$$' -count 1 -v -timeout 2h -faults $(FAULTS) $(if $(SEED),-seed $(SEED))

# Prints each speed figure beside its goal. Run it on a quiet machine.
bench:
	@.ci/need postgres chromium
	go test ./http/internal/endurance -run '^$$' -bench '^BenchmarkGoals$$' -benchtime 1x -timeout 1h -v

# The figures of a tap alone, on a small club.
bench-taps:
	@.ci/need postgres
	go test ./http/internal/endurance -run '^$$' -bench '^BenchmarkTaps$$' -benchtime 1x -v -events 25000

# The figures of the pages alone.
bench-pages:
	@.ci/need postgres
	go test ./http/internal/endurance -run '^$$' -bench '^BenchmarkPages$$' -benchtime 1x -timeout 1h -v

# Gives every fuzz test FUZZTIME.
fuzz:
	@git grep -o '^func Fuzz[A-Za-z0-9_]*' -- '*_test.go' | while IFS=': ' read -r file _ name; do \
		echo "$$file: $$name"; \
		go test "./$$(dirname "$$file")" -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) || exit 1; \
	done

dist:
	rm -rf dist
	@for platform in $(PLATFORMS); do \
		export GOOS=$${platform%-*} GOARCH=$${platform#*-}; \
		binary="dist/houserules-$$platform$$(go env GOEXE)"; \
		echo "$$binary"; \
		go build $(BUILD) -o "$$binary" ./cmd/houserules || exit 1; \
	done
	cd dist && { sha256sum houserules-* 2>/dev/null || shasum -a 256 houserules-*; } >SHA256SUMS

# Plays a night on the Windows binary under Wine, and on the arm64 one under qemu. It needs Debian or Ubuntu, on amd64.
test-systems: dist
	@.ci/systems
