# build/libeasel.a is one object: what src/paste/library.c needs, with every symbol but easel_* made local.

OBJCOPY ?= objcopy
LIBRARY_FRONT := $(call objects,src/paste/library.c)
LIBRARY_PARTS := $(filter-out $(LIBRARY_FRONT),$(call objects,$(filter src/base/% src/curve/% src/paste/%,$(SOURCES))))

# So that a host can put the archive into a shared library.
$(LIBRARY_FRONT): LANGUAGE_FLAGS += -fPIC
$(LIBRARY_PARTS): LANGUAGE_FLAGS += -fPIC -fvisibility=hidden

all test-programs: $(BUILD)/libeasel.a

# test_library.c builds a host program the way that the archive was built.
export EASEL_CC = $(CC) $(CFLAGS) $(LDFLAGS)

$(BUILD)/library/parts.a: $(LIBRARY_PARTS)
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $^

# Apple's linker makes hidden symbols local by itself, and macOS has no objcopy.
$(BUILD)/library/easel.o: $(LIBRARY_FRONT) $(BUILD)/library/parts.a
	@$(CC) -r -nostdlib $^ -o $@
	@case "$$($(CC) -dumpmachine)" in *apple*) ;; \
		*) $(OBJCOPY) --wildcard --keep-global-symbol='easel_*' --keep-global-symbol='_easel_*' $@ ;; esac

$(BUILD)/libeasel.a: $(BUILD)/library/easel.o
	@echo "  archive $@"
	@rm -f $@
	@$(AR) qcs $@ $^
