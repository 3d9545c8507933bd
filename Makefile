# Short names for the usual CMake commands. Each first installs the Debian packages that it lacks.

JOBS ?= $(shell nproc)
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 600
export CMAKE_BUILD_PARALLEL_LEVEL = $(JOBS)
export CTEST_PARALLEL_LEVEL = $(JOBS)
export JOBS

MAPSIGHT = build/bin/mapsight
DIST = cd cmake && ../build/venv/bin/python -m dist

.PHONY: all configure demo test lint dist test-dist test-windows bench docs asan tsan fuzz install deb clean

all: configure
	cmake --build build --target host plugins

configure:
	@cmake/install-packages build
	@test -f build/build.ninja || cmake --preset dev

demo: all
	$(MAPSIGHT) run pipelines/azurlane/chapter-07.yaml --map 7-2 samples/azurlane/7-2.png --set goal=A2 \
	  --out build/demo --report build/demo/report.html
	@echo "See build/demo/overlay.png, and build/demo/report.html for each stage."

test: configure
	@cmake/install-packages test
	cmake --build build
	ctest --test-dir build --output-on-failure
	tests/python/run

lint:
	@cmake/install-packages build test lint
	.ci/lint
	.ci/lint-python

# The four packages, in dist/. What they are built from is kept in ~/.cache/mapsight.
dist:
	@cmake/install-packages build dist
	@tests/python/make-venv
	$(DIST) $(if $(ONLY),--only $(ONLY))

# The C++ tests for Windows under Wine, and then the packages as users get them.
test-dist: all dist
	@cmake/install-packages test wine
	$(DIST) --windows-tests
	tests/dist/run

# The same without the Linux packages, which take a third of the time.
test-windows:
	PYTEST_ADDOPTS='-k "not linux"' $(MAKE) test-dist ONLY=windows

bench: configure
	@cmake/install-packages test
	cmake --build build --target timer
	tests/python/install
	cd tests/bench && ../../build/venv/bin/python -m suite $(ARGS)

# The files that are written from the stages' declarations.
docs: all
	$(MAPSIGHT) inspect --markdown > docs/reference/stages.md
	$(MAPSIGHT) schema > pipelines/schema.json

asan tsan:
	@cmake/install-packages build test
	cmake --workflow --preset $@

fuzz:
	@cmake/install-packages build fuzz
	cmake --preset fuzz
	cmake --build build/fuzz --target fuzzer
	tests/fuzz/run $(FUZZ_SECONDS)

install: all
	cmake --install build --prefix "$(PREFIX)"

deb: all
	@cmake/install-packages deb
	cd build && cpack

clean:
	rm -rf build build-wheel dist
