# Bakes the shots with arcbake, then passes each goal and variable on to SGDK.
# GDK is SGDK's folder, from the environment or as in: make GDK=/path/to/sgdk
ARCBAKE ?= arcbake

# List any goal that you add here, or it is passed on too.
OWN_GOALS := src/shots.c

SGDK_GOALS := $(filter-out $(OWN_GOALS),$(or $(MAKECMDGOALS),release))
SGDK = $(or $(subst \,/,$(GDK)),$(error GDK is not set; give it SGDK's folder))
# SGDK's make.exe garbles $(MAKE) when it is started by a path in quotes.
SGDK_MAKE = $(if $(findstring ",$(MAKE)),$(SGDK)/bin/make,$(subst \,/,$(MAKE)))

# With -j the goals still run in order, and SGDK compiles in parallel.
.NOTPARALLEL:
.PHONY: $(SGDK_GOALS)

# -Isrc lets a header in inc include the files that arcbake writes.
$(SGDK_GOALS):
	+$(SGDK_MAKE) -f $(SGDK)/makefile.gen $@ EXTRA_FLAGS+=-Isrc

$(filter-out clean%,$(SGDK_GOALS)): src/shots.c

# If any file that arcbake writes is missing, it bakes again.
BAKED := src/shots.c src/shots.h $(addprefix src/arcbake/arcbake,.h _sgdk.h _player.c _68000.s)
.PHONY: $(if $(filter-out $(wildcard $(BAKED)),$(BAKED)),src/shots.c)

src/shots.c: shots.csv Makefile
	$(ARCBAKE) shots.csv -o src/shots.c --write-player src/arcbake
