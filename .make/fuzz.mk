# make fuzz  installs what is missing, and runs each libFuzzer target for FUZZ_SECONDS (ONLY=table runs one)

.PHONY: fuzz fuzz-program

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 300

$(BUILD)/fuzzer: $(call objects,$(sort $(wildcard tests/fuzz/*.c))) $(BUILD)/app.a
	@echo "  link $@"
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ $(LINK_LIBRARIES) -o $@

# Tracing comparisons would slow every look-up of a name; a dictionary gives the fuzzer those names.
fuzz-program:
	@$(PACKAGES) install build test fuzz
	+@$(SUBMAKE) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' \
		CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'

fuzz: fuzz-program
	@sh .make/fuzz.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(ONLY)
