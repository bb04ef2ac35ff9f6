# make web       installs Emscripten and builds build/web/easel.html, then build/easel with it inside; this needs Debian
#                or its kin
# make test-web  lints the page's C, and drives the page in Chromium (ONLY=touch runs one file of tests/web)
# make lint-js   ESLint, tsc --checkJs and ShellCheck

.PHONY: web web-page test-web lint-web web-tools lint-js bench-page

WEB := $(BUILD)/web
PAGE := $(WEB)/easel.html
SOURCE_PACKAGES ?= $(BUILD)/sources
# Debian's Emscripten finds its own modules only if Node.js is Debian's too.
EMCC ?= NODE_PATH=/usr/share/nodejs emcc
WEB_CFLAGS ?= -Os

# The second make sees the files that have been fetched, and the third the page.
web:
	@$(PACKAGES) install build run web
	@sh .make/sources.sh $(SOURCE_PACKAGES) $(WEB_LIBRARIES)
	+@$(SUBMAKE) web-page
	+@$(SUBMAKE) all

web-page: $(PAGE)

# The page goes into the desktop's program, for `easel render -o talk.html`; it is empty until `make web` has run.
# The page is no prerequisite here, or `make` would need the browser's toolchain.
$(BUILD)/embedded/page.html: have-packages
	@mkdir -p $(@D)
	@page=$(PAGE); [ -f $$page ] || page=/dev/null; cmp -s $$page $@ || cat $$page > $@

$(BUILD)/embedded/page.c: $(BUILD)/embedded/page.html .make/embed.sh
	@sh .make/embed.sh PAGE_FILE=$< > $@

$(BUILD)/app.a: $(BUILD)/obj/page.o

# Libraries, as .make/windows/libraries.mk describes them

WEB_LIBRARIES := zlib expat libpng1.6 libyaml jansson cgif md4c
WEB_INCLUDES = -isystem $(WEB)/include $(foreach name,$(WEB_LIBRARIES), \
	$($(name).public) $(addprefix -isystem $(SOURCE_PACKAGES)/$(name)/,$($(name).headers)))

# Expat's hashes are seeded from the clock, and libpng has no code for WebAssembly's vectors.
$(WEB)/lib/%.o: .make/windows/libraries.mk | $(WEB)/include/pnglibconf.h
	@mkdir -p $(@D)
	@echo "  cc $* for the page"
	@$(EMCC) -r -Os -w -DNDEBUG -DXML_POOR_ENTROPY $(WEB_INCLUDES) $($*.flags) \
		$(addprefix $(SOURCE_PACKAGES)/$*/,$(call files_of_library,$*)) -o $@

$(WEB)/include/pnglibconf.h:
	@mkdir -p $(@D)
	@cp $(SOURCE_PACKAGES)/libpng1.6/scripts/pnglibconf.h.prebuilt $@

# The program

WEB_ONLY_C := $(sort $(wildcard src/os/web/*.c src/host/web/*.c))
WEB_SOURCES := $(WEB_ONLY_C) \
	$(filter-out src/cli/% src/host/sdl/% src/os/posix/% $(subst /web/,/,$(filter src/os/%,$(WEB_ONLY_C))),$(SOURCES))
WEB_OBJECTS := $(WEB_SOURCES:%.c=$(WEB)/obj/%.o) $(patsubst %,$(WEB)/obj/%.o,$(filter-out page,$(EMBEDDED)))
WEB_FLAGS = -std=c11 -ffp-contract=off -msimd128 -DTHREADS_TAKE_TURNS -Isrc -Iassets $(WEB_INCLUDES) $(WARNINGS)

$(WEB)/obj/%.o: %.c .make/web.mk | $(WEB)/include/pnglibconf.h
	@mkdir -p $(@D)
	@echo "  cc $< for the page"
	@$(EMCC) $(WEB_FLAGS) $(WEB_CFLAGS) -MMD -MP -c $< -o $@

$(WEB)/obj/%.o: $(BUILD)/embedded/%.c
	@mkdir -p $(@D)
	@$(EMCC) -Isrc -Iassets -c $< -o $@

# Latin, Greek, Cyrillic and common signs. The browser has fonts for the rest.
WEB_CHARACTERS := 20-7E,A0-17F,218-21B,300-30C,323,327-328,384-3CE,400-45F,490-491,2010-2027,2030-203A,2070-208E,20AC,2122,2190-2195,2202-2265

$(WEB)/obj/fonts.o: $(BUILD)/embedded/fonts.list .make/embed.sh
	@mkdir -p $(@D)
	@for line in 1 2 3; do hb-subset --font-file="$$(sed -n $${line}p $<)" --unicodes=$(WEB_CHARACTERS) --no-hinting \
		--desubroutinize --layout-features=kern,mark,ccmp --name-IDs+=13,14 --output-file=$(WEB)/font-$$line || exit; done
	@sh .make/embed.sh FONT_FILE_REGULAR=$(WEB)/font-1 FONT_FILE_BOLD=$(WEB)/font-2 FONT_FILE_MONO=$(WEB)/font-3 > $(WEB)/fonts.c
	@$(EMCC) -Isrc -c $(WEB)/fonts.c -o $@

# Emscripten wants every import in a library of its own. These stand in for those that program.js supplies.
$(WEB)/imports.js: $(WEB_ONLY_C) $(wildcard src/os/web/*.h)
	@sed -n '/^[^#]/s/.*FROM_PAGE(\([a-z_]*\)).*/LibraryManager.library.\1 = function () {};/p' $^ > $@

# Higher levels rename the imports, so Binaryen is run apart. The stack is as large as on
# Linux, since the limits on nesting were set there.
$(WEB)/program.js: $(WEB_OBJECTS) $(WEB_LIBRARIES:%=$(WEB)/lib/%.o) $(WEB)/imports.js .make/web.mk
	@echo "  link $(WEB)/program.wasm"
	@$(EMCC) -O1 -g0 -msimd128 --no-entry $(filter %.o,$^) --js-library $(WEB)/imports.js \
		-sMODULARIZE -sEXPORT_NAME=createProgram -sENVIRONMENT=web \
		-sFILESYSTEM=0 -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH \
		-sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=GL -o $@
	@wasm-opt -Oz --enable-simd --enable-mutable-globals $(WEB)/program.wasm -o $(WEB)/program.wasm

$(WEB)/script.js: $(WEB)/program.js $(wildcard src/host/web/*.js)
	@{ esbuild --minify --log-level=error < $< && esbuild --bundle --minify --target=es2020 src/host/web/main.js; } > $@

$(WEB)/licences.txt: $(BUILD)/embedded/fonts.list .make/web.mk
	@{ sh .make/font-licences.sh $< && printf '\nThese libraries are built in too.\n' && \
		$(foreach name,$(WEB_LIBRARIES),printf '\n== $(name)\n\n' && cat $(SOURCE_PACKAGES)/$(name)/debian/copyright &&) true; } > $@

$(PAGE): src/host/web/page.html assets/desktop/easel.svg $(WEB)/licences.txt $(WEB)/script.js .make/page.sh
	@sh .make/page.sh $(wordlist 1,3,$^) $(WEB)/program.wasm $(WEB)/script.js > $@
	@echo "  pack $@, $$(($$(wc -c < $@) / 1000)) KB"

-include $(wildcard $(WEB_OBJECTS:.o=.d))

# Checks

WEB_TOOLS := $(WEB)/tools/node_modules/.package-lock.json

$(WEB_TOOLS): tests/web/package.json tests/web/package-lock.json
	@mkdir -p $(WEB)/tools
	@cp $^ $(WEB)/tools
	@cd $(WEB)/tools && npm ci --loglevel=error --no-audit --no-fund --ignore-scripts

$(WEB)/lint/%.ok: %.c .clang-tidy $(WEB)/obj/%.o
	@mkdir -p $(@D)
	@echo "  lint $<"
	@$(EMCC) $(WEB_FLAGS) -Werror -fsyntax-only $<
	@$(CLANG_TIDY) --quiet $< -- $$($(EMCC) --cflags | sed 's/-mllvm [^ ]*//g') $(WEB_FLAGS) > $(@:.ok=.log) 2>&1 || \
		{ cat $(@:.ok=.log); exit 1; }
	@touch $@

lint-web: $(WEB_ONLY_C:%.c=$(WEB)/lint/%.ok)

# The scripts run beside their packages.
web-tools: $(WEB_TOOLS)
	@rm -f $(WEB)/tools/*.js && cp tests/web/*.js $(WEB)/tools

test-web: web
	@$(PACKAGES) install lint node browser
	+@$(SUBMAKE) lint-web web-tools
	@BUILD='$(abspath $(BUILD))' node --test --test-concurrency=1 --test-reporter=spec $(WEB)/tools/$(or $(ONLY),*).test.js

lint-js:
	@$(PACKAGES) install node lint-js
	+@$(SUBMAKE) web-tools
	@$(WEB)/tools/node_modules/.bin/eslint --max-warnings 0 --config $(WEB)/tools/eslint.config.js src tests/web tests/handoff tests/engines/libraries
	@$(WEB)/tools/node_modules/.bin/tsc --checkJs --allowJs --noEmit --strict --skipLibCheck --target es2022 \
		--moduleResolution bundler --lib es2023,dom,dom.iterable src/host/web/main.js
	@shellcheck --external-sources --source-path=SCRIPTDIR .ci/run \
		$(filter-out $(addprefix .make/,install.sh layers.sh test.sh),$(wildcard .make/*.sh .make/*/*.sh tests/*/*.sh tests/*/*/*.sh))

bench-page: web
	@$(PACKAGES) install node browser
	+@$(SUBMAKE) web-tools
	@BUILD='$(abspath $(BUILD))' node $(WEB)/tools/bench.js
