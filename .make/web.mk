# The page goes into the desktop's program, for `easel render -o talk.html`; it is empty until `make web` has run.
# The page is no prerequisite here, or `make` would need the browser's toolchain.

WEB := $(BUILD)/web
PAGE := $(WEB)/easel.html

$(BUILD)/embedded/page.html: have-packages
	@mkdir -p $(@D)
	@page=$(PAGE); [ -f $$page ] || page=/dev/null; cmp -s $$page $@ || cat $$page > $@

$(BUILD)/embedded/page.c: $(BUILD)/embedded/page.html .make/embed.sh
	@sh .make/embed.sh PAGE_FILE=$< > $@

$(BUILD)/app.a: $(BUILD)/obj/page.o
