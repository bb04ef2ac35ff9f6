# The maths font and its measures; maths_font.c says how they are made.

$(BUILD)/maths_font: .make/maths_font.c src/body/tex/font.h assets/tex_symbols.def | have-packages
	@mkdir -p $(@D)
	@echo "  cc $<"
	@$(CC) $(LANGUAGE_FLAGS) -O1 $< $(shell $(PKG_CONFIG) --libs harfbuzz 2>/dev/null) -o $@

$(BUILD)/embedded/maths_tables.c: $(BUILD)/maths_font $(BUILD)/embedded/fonts.list
	@$< "$$(sh .make/fonts.sh maths)" $(@D)/maths-whole.otf > $@

$(BUILD)/embedded/maths_font.c: $(BUILD)/embedded/maths_tables.c .make/embed.sh
	@hb-subset --font-file=$(@D)/maths-whole.otf --unicodes='*' --no-hinting --desubroutinize --output-file=$(@D)/maths.otf
	@sh .make/embed.sh FONT_FILE_MATHS=$(@D)/maths.otf > $@

lint-files: $(BUILD)/lint/.make/maths_font.ok
FORMATTED += .make/maths_font.c
