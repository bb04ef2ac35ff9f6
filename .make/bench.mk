# make bench  installs what is missing, and prints each figure beside its baseline (ONLY=frames runs one topic)

.PHONY: bench

$(BUILD)/tests/bench: $(call objects,$(sort $(wildcard tests/bench/*.c))) $(BUILD)/app.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK_LIBRARIES) -o $@

# The windows open on a display of their own, where there is Xvfb to give them one.
bench:
	@$(PACKAGES) install build run test
	@$(SUBMAKE) $(BUILD)/easel $(BUILD)/tests/bench
	@$(if $(shell command -v xvfb-run),xvfb-run -a -s '-screen 0 1920x1080x24') $(BUILD)/tests/bench $(ONLY)
