# make test-handoff  installs what is missing, and plays a set of motions in Chromium and the real libraries
#                    (TARGET=motion runs one; ALL=1 adds Kotlin, Dart, Swift, Godot and Ren'Py: 4 GB, on Debian)

.PHONY: test-handoff

HANDOFF := $(BUILD)/handoff
HANDOFF_TOOLS := $(HANDOFF)/node_modules/.package-lock.json \
	$(if $(ALL),$(HANDOFF)/conda/bin/dart $(HANDOFF)/swift/run $(HANDOFF)/godot/run)

# Reanimated's peer, React Native, is large and is not needed for its arithmetic.
$(HANDOFF)/node_modules/.package-lock.json: tests/handoff/package.json tests/handoff/package-lock.json
	@mkdir -p $(HANDOFF)
	@cp $^ $(HANDOFF)
	@cd $(HANDOFF) && npm ci --loglevel=error --no-audit --no-fund --ignore-scripts --legacy-peer-deps

$(HANDOFF)/conda/bin/dart:
	@command -v micromamba >/dev/null || { echo "easel: ALL=1 needs micromamba, for Kotlin and Dart" >&2; exit 1; }
	@micromamba create -y -q -p $(abspath $(HANDOFF)/conda) -c conda-forge kotlin dart-sdk

$(HANDOFF)/swift/run:
	@sh tests/handoff/unpack.sh $(@D) trixie swiftlang '*/bin/swift-frontend'

$(HANDOFF)/godot/run:
	@sh tests/handoff/unpack.sh $(@D) sid godot usr/bin/godot

test-handoff:
	@$(PACKAGES) install build handoff $(if $(ALL),engines renpy)
	+@$(SUBMAKE) all $(HANDOFF_TOOLS)
	@rm -rf $(HANDOFF)/work
	@mkdir -p $(HANDOFF)/work
	@cp -R tests/handoff/*.js tests/handoff/stand_ins $(HANDOFF)
	@cd $(HANDOFF)/work && EASEL='$(abspath $(BUILD)/easel)' ALL='$(ALL)' node ../main.js $(TARGET)
	@cd $(HANDOFF) && node_modules/.bin/eslint --no-error-on-unmatched-pattern *.js stand_ins/*.js work/*.js
