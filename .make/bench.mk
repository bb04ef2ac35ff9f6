# make bench  installs what is missing, and prints each figure beside its baseline (ONLY=frames runs one topic)

.PHONY: bench bench-desktop

BENCH_SOURCES := $(filter-out %/empty_window.c %/first_frame.c,$(sort $(wildcard tests/bench/*.c)))

# The batch's strongest baseline needs x86-64 and glibc's libmvec; elsewhere its file is an empty table.
# Only that file gets these flags: linking with -ffast-math would flush denormals in the whole program.
HAS_LIBMVEC = $(and $(filter x86_64%linux-gnu x86_64%linux,$(shell $(CC) -dumpmachine)), \
	$(filter /%,$(shell $(CC) -print-file-name=libmvec.so)))
VECTORISED_FLAGS = -O3 -ffast-math -ffp-contract=fast -mavx2 -mfma -DHAS_LIBMVEC \
	$(if $(findstring clang,$(shell $(CC) --version)),-fveclib=libmvec)
$(call objects,tests/bench/vectorised.c): override private CFLAGS += $(if $(HAS_LIBMVEC),$(VECTORISED_FLAGS))

$(BUILD)/tests/bench: $(call objects,$(BENCH_SOURCES)) $(BUILD)/app.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(if $(HAS_LIBMVEC),-lmvec) $(LINK_LIBRARIES) -o $@

$(BUILD)/tests/bench-first-frame: $(call objects,tests/bench/first_frame.c) $(BUILD)/app.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK_LIBRARIES) -o $@

$(BUILD)/tests/bench-empty-window: $(call objects,tests/bench/empty_window.c)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(shell $(PKG_CONFIG) --libs sdl2) -o $@

# The page can be built only on Debian and its kin, so elsewhere it is left out unless it is asked for.
bench:
	+@$(if $(filter page,$(ONLY)),,$(MAKE) --no-print-directory bench-desktop)
	+@$(if $(if $(ONLY),$(filter page,$(ONLY)),$(wildcard /etc/debian_version)),$(MAKE) --no-print-directory bench-page)

# The windows keep their settings apart, and open on a display of their own where there is Xvfb to give them one.
# The shell looks for it, because make would look before the first line has installed it.
bench-desktop:
	@$(PACKAGES) install build run test
	+@$(SUBMAKE) $(BUILD)/easel $(addprefix $(BUILD)/tests/,bench bench-first-frame bench-empty-window)
	@if command -v xvfb-run > /dev/null; then set -- xvfb-run -a -s '-screen 0 1920x1080x24'; fi; \
		XDG_DATA_HOME="$$(cd $(BUILD) && pwd)/bench-data" "$$@" $(BUILD)/tests/bench $(ONLY)

# test_steady.c counts allocations, where the linker can divert them.
ifeq ($(shell uname -s),Linux)
$(BUILD)/tests/test_steady: private LINK_LIBRARIES += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
endif
