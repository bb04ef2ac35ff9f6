# make              builds build/easel and build/libeasel.a; installs nothing, and names what is missing
# make run          installs what is missing, builds, and opens the playground
# make test         installs what is missing, builds, and runs the tests (ONLY=language runs one file)
# make sanitize     the same tests under AddressSanitizer and UBSan
# make bench        measures speed and memory beside their baselines (ONLY=batch runs one topic)
# make lint         clang-format, clang-tidy, warnings as errors, the layer check
# make format       rewrites the code with clang-format
# make screenshots  draws screenshots/ again
# make web          builds build/web/easel.html, and make windows build/windows/easel.exe
# make install      see .make/install.mk; and .make/fuzz.mk for make fuzz

BUILD ?= build
CFLAGS ?= -O2 -g
# sudo drops HOMEBREW_PREFIX from the environment.
HOMEBREW_PREFIX ?= $(patsubst %/bin/brew,%,$(firstword $(wildcard /opt/homebrew/bin/brew /usr/local/bin/brew)))
# Homebrew keeps ICU and Expat off the search path.
PKG_CONFIG ?= $(strip pkg-config $(addprefix --with-path=,$(wildcard $(foreach keg,icu4c expat,$(HOMEBREW_PREFIX)/opt/$(keg)/lib/pkgconfig))))
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
SUBMAKE = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

# The packages behind these, for each package manager, are listed in .make/packages.txt.
LIBRARIES := sdl2 SDL2_ttf SDL2_image cairo freetype2 harfbuzz icu-uc libpng yaml-0.1 jansson cgif minizip expat zlib md4c
TEST_LIBRARIES := cmocka
PACKAGES = CC='$(CC)' FUZZ_CC='$(FUZZ_CC)' PKG_CONFIG='$(PKG_CONFIG)' sh .make/packages.sh

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla -Wno-missing-field-initializers
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-omit-frame-pointer

# Without fused multiply-adds, a curve has the same values on every processor.
system_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
LANGUAGE_FLAGS := -std=c11 -ffp-contract=off -Isrc -Iassets -Itests $(call system_flags,$(LIBRARIES)) \
	$(call system_flags,$(TEST_LIBRARIES)) $(WARNINGS) $(CPPFLAGS)
# --as-needed leaves out the libraries that src/host/sdl/late_libraries.c loads at first use.
AS_NEEDED := -Wl,--as-needed
LINK_LIBRARIES = $(if $(filter Linux,$(shell uname)),$(AS_NEEDED)) $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm \
	$(if $(filter Darwin,$(shell uname)),-liconv) $(LDLIBS)

# src/os has a folder for each system.
OTHER_SYSTEMS := src/os/windows/% src/os/web/% src/host/web/%
SOURCES := $(filter-out $(OTHER_SYSTEMS),$(sort $(wildcard src/*/*.c src/*/*/*.c)))
TEST_SOURCES := $(sort $(wildcard tests/test_*.c))
SUPPORT_SOURCES := $(sort $(wildcard tests/support/*.c))
ALL_C := $(SOURCES) $(sort $(wildcard tests/*.c tests/*/*.c))
FORMATTED = $(sort $(ALL_C) $(wildcard src/*/*/*.c) $(ALL_H))
ALL_H := $(sort $(wildcard src/*.h src/*/*.h src/*/*/*.h tests/*/*.h))

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
EMBEDDED := fonts maths_font maths_tables shaders lessons page
APP_OBJECTS := $(call objects,$(filter-out src/cli/main.c,$(SOURCES))) $(EMBEDDED:%=$(BUILD)/obj/%.o)
TESTS := $(patsubst tests/%.c,$(BUILD)/tests/%,$(if $(ONLY),tests/test_$(ONLY).c,$(TEST_SOURCES)))

.PHONY: all run test sanitize lint format screenshots clean have-packages test-programs lint-files
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/easel

have-packages:
	@$(PACKAGES) check build

$(BUILD)/obj/%.o: %.c Makefile | have-packages
	@mkdir -p $(@D)
	@echo "  cc $<"
	@$(CC) $(LANGUAGE_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# Shaders and fonts go into the binary, so that it works from any folder.
$(BUILD)/obj/%.o: $(BUILD)/embedded/%.c
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE_FLAGS) $(CFLAGS) -c $< -o $@

$(BUILD)/embedded/shaders.c: $(wildcard shaders/*) .make/embed.sh
	@mkdir -p $(@D)
	@sh .make/embed.sh SHADER_COMMON=shaders/common.vert SHADER_SOLID=shaders/solid.frag \
		SHADER_BOX=shaders/box.frag SHADER_GLYPH=shaders/glyph.frag \
		SHADER_PICTURE=shaders/picture.frag SHADER_IMAGE=shaders/image.frag SHADER_SPRITE=shaders/sprite.frag \
		SHADER_GLOW=shaders/glow.frag SHADER_SWARM_VERTEX=shaders/swarm.vert SHADER_SWARM=shaders/swarm.frag > $@

# Rewritten only when other fonts are found, such as after Inter is installed.
$(BUILD)/embedded/fonts.list: have-packages
	@mkdir -p $(@D)
	@for role in regular bold mono italic bold-italic maths; do sh .make/fonts.sh $$role; done > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(BUILD)/embedded/fonts.c: $(BUILD)/embedded/fonts.list .make/embed.sh
	@sed 's/^/  embed /' $<
	@sh .make/embed.sh FONT_FILE_REGULAR="$$(sed -n 1p $<)" FONT_FILE_BOLD="$$(sed -n 2p $<)" \
		FONT_FILE_MONO="$$(sed -n 3p $<)" FONT_FILE_ITALIC="$$(sed -n 4p $<)" \
		FONT_FILE_BOLD_ITALIC="$$(sed -n 5p $<)" > $@

$(BUILD)/app.a: $(APP_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/easel: $(call objects,src/cli/main.c) $(BUILD)/app.a
	@echo "  link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK_LIBRARIES) -o $@

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(call objects,$(SUPPORT_SOURCES)) $(BUILD)/app.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(shell $(PKG_CONFIG) --libs $(TEST_LIBRARIES)) $(LINK_LIBRARIES) -o $@

# Targets that install build in a second make, which finds the new libraries' flags.
run:
	@$(PACKAGES) install build run
	+@$(SUBMAKE) all
	@sh .make/run.sh $(BUILD)

test-programs: $(BUILD)/easel $(TESTS)

test:
	@$(PACKAGES) install build run test
	+@$(SUBMAKE) test-programs
	@sh .make/test.sh $(BUILD) $(TESTS)

sanitize:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)' \
		LDLIBS='$(LDLIBS) tests/sanitize/keep_drivers.c'

$(BUILD)/lint/%.ok: %.c .clang-tidy Makefile
	@mkdir -p $(@D)
	@echo "  lint $<"
	@$(CC) $(LANGUAGE_FLAGS) -O2 -Werror -MMD -MP -MT $@ -MF $(@:.ok=.d) -c $< -o /dev/null
	@$(CLANG_TIDY) --quiet $< -- $(LANGUAGE_FLAGS) > $(@:.ok=.log) 2>&1 || { cat $(@:.ok=.log); exit 1; }
	@touch $@

lint-files: $(patsubst %.c,$(BUILD)/lint/%.ok,$(ALL_C)) $(APP_OBJECTS)
	@sh .make/cycles.sh $(filter $(BUILD)/obj/src/app/%,$(APP_OBJECTS))

lint:
	@$(PACKAGES) install build test lint
	@$(CLANG_FORMAT) --dry-run -Werror $(FORMATTED)
	@sh .make/layers.sh
	+@$(SUBMAKE) -k lint-files

format:
	@$(CLANG_FORMAT) -i $(FORMATTED)

screenshots: all
	@sh .make/screenshots.sh $(BUILD)/easel

clean:
	rm -rf $(BUILD)

include .make/engines.mk
include .make/library.mk
include .make/bench.mk
include .make/fuzz.mk
include .make/install.mk
include .make/lessons.mk
include .make/maths.mk
-include .make/windows.mk
-include .make/web.mk
-include .make/handoff.mk

-include $(wildcard $(patsubst %.c,$(BUILD)/obj/%.d,$(ALL_C)) $(patsubst %.c,$(BUILD)/lint/%.d,$(ALL_C)))
