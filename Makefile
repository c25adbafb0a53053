# `make` builds build/arcbake and installs nothing. README.md lists the other targets.
BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2
EXE ?=

VERSION := $(shell sed -n 's/^.define ARCBAKE_VERSION "\(.*\)"/\1/p' cmd/arcbake/options.h)
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wformat=2
# A fused multiply-add rounds differently, and the same input must give the same bytes everywhere.
HOST_FLAGS = -std=c11 -ffp-contract=off $(INCLUDES) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

# On Apple silicon, the compiler does not look where Homebrew installs.
HOMEBREW ?= /opt/homebrew
INCLUDES := -Ilib $(addprefix -isystem ,$(wildcard $(HOMEBREW)/include))
# The compiler is asked, and not the system, because it may be a cross compiler.
FOR_MACOS = $(shell $(CC) -dumpmachine | grep -E 'darwin|macos')
HOST_LIBS ?= $(addprefix -L,$(wildcard $(HOMEBREW)/lib)) -lcsv -lexpat -lm \
    $(if $(FOR_MACOS),-liconv)

ARCBAKE := $(BUILD)/arcbake$(EXE)
PLAYER_FILES := $(sort $(wildcard lib/console/arcbake*.[chs] lib/pool/arcbake*.[chs]))
HOST_FOLDERS := $(addprefix lib/,base curve spec read read/* bake write write/*)
LIB_SOURCES := $(sort $(wildcard $(HOST_FOLDERS:=/*.c)))
CMD_SOURCES := $(filter-out %/man_page.c,$(sort $(wildcard cmd/arcbake/*.c)))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)
LIB_OBJECTS := $(call objects,$(LIB_SOURCES)) $(BUILD)/obj/embedded.o

.PHONY: all setup demo clean
.DELETE_ON_ERROR:

all: $(ARCBAKE)

# `make setup GOAL...` installs what those goals need before anything else is built.
SETUP := $(filter setup,$(MAKECMDGOALS))
setup:
	@sh cmd/arcbake/setup.sh $(filter-out setup,$(MAKECMDGOALS))

$(BUILD)/obj/%.o: %.c | $(SETUP)
	@mkdir -p $(@D)
	$(CC) $(HOST_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/embedded.c: lib/write/embed.sh \
    $(wildcard lib/console/* lib/console/*/* lib/pool/* lib/pool/*/* lib/write/pictures/preview/*) | $(SETUP)
	@mkdir -p $(@D)
	@sh $< $(PLAYER_FILES) >$@
	@sh lib/write/pictures/preview/embed.sh lib/write/pictures/preview >>$@

$(BUILD)/obj/embedded.o: $(BUILD)/embedded.c lib/write/player_files.h lib/write/pictures/preview_files.h
	@mkdir -p $(@D)
	$(CC) $(HOST_FLAGS) -c $< -o $@

$(ARCBAKE): $(call objects,$(CMD_SOURCES)) $(LIB_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(HOST_LIBS) -o $@

demo: $(ARCBAKE)
	$(ARCBAKE) data/shots.csv -o $(BUILD)/shots.c -o $(BUILD)/shots.bin -o $(BUILD)/shots.csv \
	    -o $(BUILD)/shots.svg

clean:
	rm -rf $(BUILD)

include cmd/arcbake/package.mk cmd/rom/rom.mk tests/tests.mk
-include $(wildcard $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
