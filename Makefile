BIN := .venv/bin
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
# The system's python3 is often older than one installed beside it.
PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11 python; do \
	$$name $(NEW_ENOUGH) && echo $$name && exit; done; echo python3)

# pip takes a package that it was interrupted in for installed, so the next run overwrites them all.
define install
	@echo "Installing into .venv; this takes a minute the first time."
	@again=$$(test -e .venv/installing && echo --ignore-installed); touch .venv/installing; \
		$(BIN)/python -m pip install --quiet --disable-pip-version-check $$again --editable '$(1)'
	@rm -f .venv/installing
endef

.NOTPARALLEL:
.PHONY: play deploy web serve figures monkey test test-js test-web bench-web picture-web soak lint generated words release

play: .venv/played
	$(BIN)/dgtj sim $(ARGS)

deploy: .venv/played
	$(BIN)/dgtj deploy $(ARGS)

# The game as a static site, in build/web. See docs/phone.md.
web: .venv/developed node_modules/installed
	@PYTHONPATH=tools $(BIN)/python -m website $(CIRCUITPYTHON)

# The files that a release carries, in build/release. See docs/publishing.md.
release: web
	@rm -rf build/release && mkdir build/release
	cp $$(find build/web/downloads -type f ! -name '*.png' ! -name '*.html') build/release

serve: web
	$(BIN)/python -m http.server --directory build/web --bind 127.0.0.1 $(ARGS)

test: .venv/developed
	$(BIN)/pytest -n auto $(ARGS)

# The manual's table of speed and memory, from an emulated board. See tools/emulator/README.md.
figures: .venv/played node_modules/installed
	@node tools/emulator/figures.js --uf2 "$(UF2)" --bootrom "$(BOOTROM)" --dgtj $(BIN)/dgtj $(ARGS)

# Random presses on an emulated board, with the game copied as source. Fails on any exception.
monkey: .venv/played node_modules/installed
	@node tools/emulator/monkey.js --uf2 "$(UF2)" --bootrom "$(BOOTROM)" --dgtj $(BIN)/dgtj $(ARGS)

# The JavaScript's tests.
test-js: node_modules/installed
	npm test --silent

# The page's tests, and its table in docs/phone.md, which names the browsers that they need.
test-web: web
	npx playwright test --config tests/web $(ARGS)

bench-web: web
	@node tools/website/bench.js

# The README's picture of the page.
picture-web: web
	@node tools/website/picture.js

# The tests that `make test` only samples, at their full size.
soak: .venv/developed
	$(BIN)/pytest -n auto -m sampled --full -rP $(ARGS)

lint: .venv/developed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

generated: .venv/developed
	PYTHONPATH=tools $(BIN)/python -m generate $(ARGS)

# Brings locale/ up to date with the source, and compiles it. See docs/languages.md.
words: .venv/developed
	@PYTHONPATH=tools $(BIN)/python -m generate catalogues printouts

# Each step of the set-up leaves its mark only when it has finished.
.venv/made:
	@$(PYTHON) $(NEW_ENOUGH) || { \
		echo "dgtj needs Python 3.11 or later, and $(PYTHON) is $$($(PYTHON) -V 2>&1 | grep ^Python || echo missing)."; \
		echo "Install a newer one, or name it: make $(MAKECMDGOALS) PYTHON=/path/to/python3"; exit 1; } >&2
	$(PYTHON) -m venv .venv
	@touch $@

.venv/played: pyproject.toml | .venv/made
	$(call install,.)
	@touch $@

# The links show mypy where the firmware lies in a clone, as a part of `dgtj`.
.venv/developed: pyproject.toml | .venv/made
	$(call install,.[dev])
	mkdir -p .venv/types/dgtj
	ln -sfn ../../../rules .venv/types/dgtj/rules
	ln -sfn ../../../lib .venv/types/dgtj/lib
	ln -sfn ../../../hardware .venv/types/dgtj/hardware
	@touch .venv/played $@

node_modules/installed: package-lock.json
	@command -v npm >/dev/null || { echo "This needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	npm ci --no-audit --no-fund --loglevel=error
	@touch $@
