# make test-engines  installs what is missing, runs every export in the real thing, and compares pastes with the
#                    real libraries (ENGINE=glsl runs one; ALL=1 adds Godot 4 and Ren'Py, on Debian)

.PHONY: test-engines

REAL_LIBRARIES := $(BUILD)/libraries
REACT_NATIVE_VERSION := 0.86.3

$(BUILD)/tests/engines: $(call objects,$(sort $(wildcard tests/engines/*.c)) tests/support/random_curve.c) $(BUILD)/app.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LINK_LIBRARIES) -o $@

# React Native is unpacked without its dependencies, which are large and are not needed for its arithmetic.
$(REAL_LIBRARIES)/node_modules/react-native/package.json: tests/engines/libraries/package.json tests/engines/libraries/package-lock.json
	@mkdir -p $(REAL_LIBRARIES)
	@cp $^ $(REAL_LIBRARIES)
	@cd $(REAL_LIBRARIES) && npm ci --loglevel=error --no-audit --no-fund --ignore-scripts --legacy-peer-deps
	@cd $(REAL_LIBRARIES) && npm pack --silent react-native@$(REACT_NATIVE_VERSION) >/dev/null
	@mkdir -p $(@D)
	@tar -xzmf $(REAL_LIBRARIES)/react-native-$(REACT_NATIVE_VERSION).tgz -C $(@D) --strip-components=1 \
		package/Libraries/Animated package/package.json

test-engines:
	@$(PACKAGES) install build run engines node $(if $(ALL),renpy)
	+@$(SUBMAKE) $(BUILD)/tests/engines $(REAL_LIBRARIES)/node_modules/react-native/package.json \
		$(if $(ALL),$(BUILD)/handoff/godot/run)
	@rm -rf $(BUILD)/engines
	@mkdir -p $(BUILD)/engines
	@cp tests/engines/drivers/* $(BUILD)/engines
	@cp tests/engines/libraries/*.js $(REAL_LIBRARIES)
	@cd $(BUILD)/engines && CC='$(CC)' ALL='$(ALL)' ../tests/engines $(ENGINE)
