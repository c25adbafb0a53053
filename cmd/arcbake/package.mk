# Installing, and the two archives.
MANUAL := README.md LICENSE $(wildcard cmd/*/*.md lib/*/*.md lib/*/*/*.md tests/*.md tests/*/*.md data/*.*)
# dash and zsh leave the ~ of PREFIX=~/.local as it is, and the recipes quote it.
at_home = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(subst ^~,,^$1),$1)
INSTALL_DIR = $(call at_home,$(DESTDIR))$(call at_home,$(PREFIX))
BIN_DIR = $(INSTALL_DIR)/bin
MAN_DIR = $(INSTALL_DIR)/share/man/man1
DOC_DIR = $(INSTALL_DIR)/share/doc/arcbake
RELEASE := arcbake-$(VERSION)

# $(call copy,FILES,FOLDER) keeps the files' own folders, so that the manual's links hold.
copy = for file in $1; do \
    mkdir -p "$2/$$(dirname $$file)" && install -m 644 $$file "$2/$$file" || exit; done

include cmd/rescomp/rescomp.mk

.PHONY: install uninstall dist dist-windows test-windows

$(BUILD)/man_page: $(call objects,$(addprefix cmd/arcbake/,man_page.c help.c options.c)) \
    $(LIB_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(HOST_LIBS) -o $@

$(BUILD)/arcbake.1: $(BUILD)/man_page
	$< >$@

all: $(BUILD)/arcbake.1

install: all
	mkdir -p "$(BIN_DIR)" "$(MAN_DIR)"
	install -m 755 $(ARCBAKE) "$(BIN_DIR)/arcbake"
	install -m 644 $(BUILD)/arcbake.1 "$(MAN_DIR)/arcbake.1"
	@$(call copy,$(MANUAL),$(DOC_DIR))

uninstall:
	rm -f "$(BIN_DIR)/arcbake" "$(MAN_DIR)/arcbake.1"
	rm -rf "$(DOC_DIR)"

dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/$(RELEASE)
	cp -R cmd lib tests data Makefile README.md LICENSE .ci .clang-format .clang-tidy .flake8 \
	    $(BUILD)/dist/$(RELEASE)
	tar -C $(BUILD)/dist --exclude=__pycache__ -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)

WINDOWS := $(BUILD)/windows
WINDOWS_CC ?= x86_64-w64-mingw32-gcc
WINDRES ?= $(WINDOWS_CC:gcc=windres)
WINDOWS_STAGE := $(WINDOWS)/$(RELEASE)-windows
LIBCSV ?= $(WINDOWS)/libcsv/source
EXPAT ?= $(WINDOWS)/expat/source/expat
EXPAT_OBJECTS := $(patsubst %,$(WINDOWS)/expat/%.o,xmlparse xmlrole xmltok)
EXPAT_OPTIONS := -DXML_STATIC -DXML_DTD -DXML_GE=1 -DXML_NS -DXML_CONTEXT_BYTES=1024 -DBYTEORDER=1234

$(WINDOWS)/libcsv/source/libcsv.c: | $(SETUP)
	sh cmd/arcbake/library_source.sh $(WINDOWS)/libcsv libcsv-dev LIBCSV

$(WINDOWS)/expat/source/expat/lib/expat.h: | $(SETUP)
	sh cmd/arcbake/library_source.sh $(WINDOWS)/expat libexpat1-dev EXPAT

# The options stand in for what expat's configure would write into its header.
$(EXPAT_OBJECTS): $(WINDOWS)/expat/%.o: $(EXPAT)/lib/expat.h | $(SETUP)
	@mkdir -p $(@D) && touch $(@D)/expat_config.h
	$(WINDOWS_CC) -O2 $(EXPAT_OPTIONS) -I$(@D) -c $(<D)/$*.c -o $@

# Resource 1 of type 24 is the program's manifest.
$(WINDOWS)/manifest.o: cmd/arcbake/windows.manifest | $(SETUP)
	@mkdir -p $(@D)
	echo '1 24 "$<"' | $(WINDRES) -O coff -o $@

# The zip holds libcsv's licence and both sources, which is what the LGPL asks of a static link.
# Expat's licence asks only for its notice. With a GDK, the zip also holds the rescomp extension.
dist-windows: $(LIBCSV)/libcsv.c $(WINDOWS)/manifest.o $(EXPAT_OBJECTS) dist \
    $(if $(GDK),rescomp) | $(SETUP)
	rm -rf $(WINDOWS_STAGE) $(WINDOWS)/arcbake.exe $(BUILD)/$(RELEASE)-windows.zip
	mkdir -p $(WINDOWS_STAGE)/source
	$(WINDOWS_CC) -O2 -c $< -o $(WINDOWS)/libcsv.o
	$(MAKE) BUILD=$(WINDOWS) CC=$(WINDOWS_CC) EXE=.exe LDFLAGS='-static -s' \
	    CPPFLAGS='-I$(LIBCSV) -I$(EXPAT)/lib -DXML_STATIC -D__USE_MINGW_ANSI_STDIO=1' \
	    HOST_LIBS='$(WINDOWS)/manifest.o $(WINDOWS)/libcsv.o $(EXPAT_OBJECTS)' $(WINDOWS)/arcbake.exe
	@$(call copy,$(MANUAL),$(WINDOWS_STAGE))
	cp $(WINDOWS)/arcbake.exe cmd/arcbake/NOTICE.txt $(LIBCSV)/COPYING.LESSER $(WINDOWS_STAGE)
	$(if $(GDK),cp $(RESCOMP_JAR) $(WINDOWS_STAGE))
	cp $(EXPAT)/COPYING $(WINDOWS_STAGE)/COPYING.expat
	cp $(BUILD)/$(RELEASE).tar.gz $(WINDOWS_STAGE)/source
	tar -C $(LIBCSV) --transform 's,^\.,libcsv,' -czf $(WINDOWS_STAGE)/source/libcsv.tar.gz .
	cd $(WINDOWS) && zip -qr ../$(RELEASE)-windows.zip $(RELEASE)-windows

test-windows: export WINEPREFIX := $(abspath $(WINDOWS))/wine
test-windows: export WINEDEBUG := -all
test-windows: export LC_ALL := C.UTF-8
test-windows: dist-windows
	unzip -qo $(BUILD)/$(RELEASE)-windows.zip -d $(WINDOWS)/unzipped
	wine wineboot >/dev/null 2>&1
	LAUNCHER=wine sh tests/golden/run.sh $(WINDOWS)/unzipped/$(RELEASE)-windows/arcbake.exe
	LAUNCHER=wine $(PYTHON) tests/system/test_watch.py $(WINDOWS)/unzipped/$(RELEASE)-windows/arcbake.exe
