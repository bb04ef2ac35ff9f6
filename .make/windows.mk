# make windows       installs MinGW-w64 and cross-builds build/windows/easel.exe; this needs Debian or its kin
# make test-windows  lints src/os/windows, runs easel.exe under Wine, and compares it with build/easel

.PHONY: windows test-windows windows-programs windows-libraries lint-windows

WINDOWS := $(BUILD)/windows
SOURCE_PACKAGES ?= $(BUILD)/sources
MINGW := x86_64-w64-mingw32
WINDOWS_CC ?= $(MINGW)-gcc-posix
WINDOWS_CXX ?= $(MINGW)-g++-posix
WINDOWS_CFLAGS ?= -O2

include .make/windows/libraries.mk

# The second make sees the files that have been fetched.
windows:
	@$(PACKAGES) install build run windows
	@sh .make/sources.sh $(SOURCE_PACKAGES) $(WINDOWS_LIBRARIES)
	+@$(SUBMAKE) windows-programs

windows-programs: windows-libraries $(WINDOWS)/easel.exe $(WINDOWS)/easel.com

# Libraries

WINDOWS_INCLUDES := -isystem $(WINDOWS)/include $(foreach name,$(WINDOWS_LIBRARIES), \
	$($(name).public) $(addprefix -isystem $(SOURCE_PACKAGES)/$(name)/,$($(name).headers)))
WINDOWS_ARCHIVES := $(WINDOWS_LIBRARIES:%=$(WINDOWS)/lib/%.a)

windows-libraries: $(WINDOWS_ARCHIVES)

files_of_library = $(filter-out $($(1).without),$(patsubst $(SOURCE_PACKAGES)/$(1)/%,%, \
	$(wildcard $(addprefix $(SOURCE_PACKAGES)/$(1)/,$($(1).files)))))

# The file of flags is rewritten only when they differ.
define windows_library
$(WINDOWS)/lib/$(1).flags: .make/windows/libraries.mk $(filter %.h,$($(1).flags)) | $(WINDOWS)/include/pnglibconf.h
	@mkdir -p $$(@D)
	@echo $$($(1).public) $$($(1).flags) $$$$(cat /dev/null $$(filter %.h,$$^) | cksum) > $$@.new
	@if cmp -s $$@.new $$@; then rm $$@.new; else mv $$@.new $$@; fi

$(WINDOWS)/lib/$(1)/%.o: $(SOURCE_PACKAGES)/$(1)/% $(WINDOWS)/lib/$(1).flags
	@mkdir -p $$(@D)
	@$$(if $$(filter %.c,$$<),$(WINDOWS_CC),$(WINDOWS_CXX)) -O1 -w -DNDEBUG $$(WINDOWS_INCLUDES) $$($(1).flags) -c $$< -o $$@

$(WINDOWS)/lib/$(1).a: $(patsubst %,$(WINDOWS)/lib/$(1)/%.o,$(call files_of_library,$(1)))
	@echo "  archive $$@"
	@rm -f $$@
	@$(MINGW)-ar qcs $$@ $$^
endef
$(foreach name,$(WINDOWS_LIBRARIES),$(eval $(call windows_library,$(name))))

$(WINDOWS)/include/pnglibconf.h:
	@mkdir -p $(@D)
	@cp $(SOURCE_PACKAGES)/libpng1.6/scripts/pnglibconf.h.prebuilt $@

# ICU's data, cut down to the rules for breaking text into characters and lines.
ICU_DATA := $(addprefix brkitr/,res_index.res root.res char.brk line.brk burmesedict.dict khmerdict.dict laodict.dict \
	thaidict.dict)

$(WINDOWS)/lib/icu-data.o: $(WINDOWS)/lib/icu.flags
	@rm -rf $(@:.o=) && mkdir $(@:.o=) && printf '%s\n' $(ICU_DATA) > $(@:.o=)/list.txt
	@export PATH=$$PATH:/usr/sbin && all=$$(echo $(SOURCE_PACKAGES)/icu/source/data/in/icudt*l.dat) && \
		part=$(@:.o=)/$${all##*/} && icupkg -d $(@:.o=) -x $(@:.o=)/list.txt $$all && \
		icupkg -tl --ignore-deps -s $(@:.o=) -a $(@:.o=)/list.txt new $$part && symbol=$$(basename $$all l.dat)_dat && \
		printf '.section .rdata\n.balign 16\n.globl %s\n%s: .incbin "%s"\n' $$symbol $$symbol $$part | $(MINGW)-as -o $@

# The program

WINDOWS_SOURCES := $(sort $(filter-out src/os/posix/%,$(SOURCES)) $(wildcard src/os/windows/*.c))
WINDOWS_LAUNCHER := src/os/windows/launcher/main.c
WINDOWS_OBJECTS := $(WINDOWS_SOURCES:%.c=$(WINDOWS)/obj/%.o) $(EMBEDDED:%=$(WINDOWS)/obj/%.o)
# MinGW's isnan() and isfinite() macros set off -Wfloat-conversion.
WINDOWS_FLAGS := -std=c11 -ffp-contract=off -Isrc -Iassets -isystem .make/windows $(WINDOWS_INCLUDES) $(WARNINGS) \
	-Wno-float-conversion -D__USE_MINGW_ANSI_STDIO=1 -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN
WINDOWS_SYSTEM_LIBRARIES := comdlg32 imm32 ole32 oleaut32 setupapi uuid version winmm
VERSION = $(shell sed -n 's/^.define EASEL_VERSION "\(.*\)"/\1/p' src/cli/cli.h)

$(WINDOWS)/obj/%.o: %.c | $(WINDOWS)/include/pnglibconf.h
	@mkdir -p $(@D)
	@echo "  cc $< for Windows"
	@$(WINDOWS_CC) $(WINDOWS_FLAGS) $(WINDOWS_CFLAGS) -MMD -MP -c $< -o $@

$(WINDOWS)/obj/%.o: $(BUILD)/embedded/%.c
	@mkdir -p $(@D)
	@$(WINDOWS_CC) $(WINDOWS_FLAGS) -c $< -o $@

# Windows wants the largest size as a PNG, and the rest as bitmaps.
$(WINDOWS)/icon/easel.ico: assets/desktop/easel.svg
	@mkdir -p $(@D)
	@for size in 16 24 32 48 64 256; do rsvg-convert -w $$size -h $$size $< -o $(@D)/$$size.png || exit; done
	@cd $(@D) && icotool -c -o $(@F) 16.png 24.png 32.png 48.png 64.png --raw=256.png

$(WINDOWS)/resources.o: assets/desktop/easel.rc assets/desktop/easel.manifest $(WINDOWS)/icon/easel.ico src/cli/cli.h
	@$(MINGW)-windres -Iassets/desktop -I$(WINDOWS)/icon -DVERSION=$(VERSION) \
		-DVERSION_NUMBERS=$$(echo $(VERSION) | tr . ,),0 $< $@

# The stack is as large as on Linux, since the limits on nesting were set there.
$(WINDOWS)/easel.exe: $(WINDOWS_OBJECTS) $(WINDOWS)/resources.o $(WINDOWS)/lib/icu-data.o $(WINDOWS_ARCHIVES)
	@echo "  link $@"
	@$(WINDOWS_CXX) -static -s -mwindows -Wl,--stack,0x800000 $(filter %.o,$^) -Wl,--start-group $(filter %.a,$^) \
		-Wl,--end-group $(WINDOWS_SYSTEM_LIBRARIES:%=-l%) -o $@

$(WINDOWS)/easel.com: $(WINDOWS_LAUNCHER)
	@mkdir -p $(@D)
	@$(WINDOWS_CC) $(WINDOWS_FLAGS) $(WINDOWS_CFLAGS) -static -s $< -o $@

$(WINDOWS)/library-licences.txt: $(WINDOWS_ARCHIVES)
	@{ echo "These libraries are built into easel.exe." && \
		$(foreach name,$(WINDOWS_LIBRARIES),(cd $(SOURCE_PACKAGES)/$(name) && \
			printf '\n== %s\n\n' "$$(head -n 1 debian/changelog | cut -d ' ' -f 1,2)" && $(or $($(name).licence),cat debian/copyright)) &&) \
		printf '\n== mingw-w64\n\n' && cat /usr/share/doc/mingw-w64-common/copyright; } > $@

$(WINDOWS)/easel.zip: $(WINDOWS)/easel.exe $(WINDOWS)/easel.com $(WINDOWS)/library-licences.txt $(wildcard docs/*.md)
	@rm -rf $@ $(@D)/zip && mkdir -p $(@D)/zip/easel/docs
	@cp $(filter $(WINDOWS)/%,$^) $(@D)/zip/easel && cp docs/*.md $(@D)/zip/easel/docs
	@sh .make/font-licences.sh $(BUILD)/embedded/fonts.list > $(@D)/zip/easel/font-licences.txt
	@cd $(@D)/zip && zip -qrX ../$(@F) easel
	@rm -rf $(@D)/zip

# Tests

WINDOWS_ONLY_C := $(wildcard src/os/windows/*.c tests/windows/programs/*.c) $(WINDOWS_LAUNCHER)
WINDOWS_TEST_PROGRAMS := $(patsubst tests/windows/programs/%.c,$(WINDOWS)/tests/%.exe,$(wildcard tests/windows/programs/*.c))

$(WINDOWS)/lint/%.ok: %.c .clang-tidy $(wildcard src/os/*.h src/os/windows/*.h)
	@mkdir -p $(@D)
	@echo "  lint $<"
	@$(CLANG_FORMAT) --dry-run -Werror $<
	@$(WINDOWS_CC) $(WINDOWS_FLAGS) -O2 -Werror -c $< -o /dev/null
	@$(CLANG_TIDY) --quiet $< -- --target=$(MINGW) -isystem /usr/$(MINGW)/include $(WINDOWS_FLAGS) \
		> $(@:.ok=.log) 2>&1 || { cat $(@:.ok=.log); exit 1; }
	@touch $@

lint-windows: $(WINDOWS_ONLY_C:%.c=$(WINDOWS)/lint/%.ok)

$(WINDOWS)/tests/%.exe: tests/windows/programs/%.c $(filter $(WINDOWS)/obj/src/base/% $(WINDOWS)/obj/src/os/%,$(WINDOWS_OBJECTS)) \
		$(WINDOWS)/resources.o $(WINDOWS_ARCHIVES)
	@mkdir -p $(@D)
	@$(WINDOWS_CC) $(WINDOWS_FLAGS) -static -s -Wl,--start-group $^ -Wl,--end-group \
		$(WINDOWS_SYSTEM_LIBRARIES:%=-l%) -mwindows -mconsole -o $@

test-windows: windows
	@$(PACKAGES) install test lint wine
	+@$(SUBMAKE) $(BUILD)/easel $(WINDOWS)/easel.zip lint-windows $(WINDOWS_TEST_PROGRAMS)
	@bash tests/windows/run.sh $(BUILD) $(ONLY)

-include $(wildcard $(WINDOWS_OBJECTS:.o=.d))
