# make install       copies the program, library, manual and desktop entry under DESTDIR and PREFIX
# make uninstall     removes them
# make dist          packs the source and, on Debian and its kin, a .deb, the page and a zip for Windows, into build/dist
# make test-install  installs from each of those and from a clone, in a scratch folder
# make test-fresh    as root: the README's commands and the .deb on a new Debian system

.PHONY: install uninstall dist test-install test-fresh

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
# Through the environment, so that no path is ever read as shell.
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export LIBDIR := $(LIBDIR)
install uninstall: export DESTDIR := $(DESTDIR)

all: $(BUILD)/easel.1

$(BUILD)/easel.1: $(BUILD)/easel .make/man.sh
	@sh .make/man.sh $< > $@

install: all
	@sh .make/install.sh install $(BUILD)

uninstall:
	@sh .make/install.sh uninstall

# On Debian the page is built first, so that the programs which are packed have it inside.
dist: $(if $(wildcard /etc/debian_version),web)
	@$(PACKAGES) install build run dist
	+@$(SUBMAKE) all
	@sh .make/dist.sh $(BUILD)
ifneq ($(wildcard /etc/debian_version),)
	+@$(MAKE) --no-print-directory windows
	+@$(SUBMAKE) $(WINDOWS)/easel.zip
	@cp $(WINDOWS)/easel.zip $(BUILD)/dist/easel-$(VERSION)-windows.zip
	@echo "  pack $(BUILD)/dist/easel-$(VERSION)-windows.zip"
endif

test-install: dist
	@$(PACKAGES) install install
	@CC='$(CC)' JOBS=$(JOBS) sh tests/install/check.sh $(BUILD)

test-fresh: dist
	@$(PACKAGES) install fresh
	@sh tests/install/fresh.sh $(BUILD) $(ONLY)
