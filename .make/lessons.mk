# The lessons go into the binary too, in the order of the Learn menu.
LESSON_NAMES := shaping smoothing transitions parametric levers springs interface
LESSON_FILES := $(patsubst %,assets/lessons/%.easel,$(LESSON_NAMES))

$(BUILD)/embedded/lessons.c: $(LESSON_FILES) .make/embed.sh .make/lessons.mk
	@mkdir -p $(@D)
	@{ sh .make/embed.sh $(foreach name,$(LESSON_NAMES),LESSON_$(name)=assets/lessons/$(name).easel) && \
		printf '#include "app/workspace/lessons.h"\nconst Lesson LESSONS[] = {\n' && \
		for name in $(LESSON_NAMES); do \
			sed -n "s/^title: \(.*\)/{\"$$name\", \"lesson-$$name\", \"Lesson: \1\", \&LESSON_$$name},/p" assets/lessons/$$name.easel; \
		done && \
		printf '};\nconst size_t LESSON_COUNT = sizeof LESSONS / sizeof *LESSONS;\n'; } > $@
