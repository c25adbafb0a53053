/* These rules keep to GNU make 3.81, which SGDK's make.exe is, and to the few tools beside it. */
#include "init_makefile.h"

/* The files of the player that a game names. Later releases keep them, so the rules stay right. */
#define PLAYER_ENDINGS ".h _sgdk.h _player.c _68000.s"

#define DEPFILE "shots.d"
#define ALONE_ARGUMENTS SHOT_LIST " -o " HEADER
#define PLAYER_ARGUMENTS SHOT_LIST " -o " TABLES " --write-player " PLAYER
#define PLAYER_OUTPUTS TABLES " " HEADER " $(addprefix " PLAYER "/arcbake," PLAYER_ENDINGS ")"

/* clang-format off */
#define BAKING_RULE(goal, outputs, makefile, command)                                              \
    "# It bakes again if an output is missing, or a file that " DEPFILE " names has changed.\n"    \
    "BAKED := " outputs " " DEPFILE "\n"                                                           \
    ".PHONY: $(if $(filter-out $(wildcard $(BAKED)),$(BAKED))," goal ")\n"                         \
    "-include " DEPFILE "\n"                                                                       \
    goal ": " makefile "\n"                                                                        \
    "\t" command " --depfile " DEPFILE "\n"

/* SGDK lists its sources as it starts, so it runs in a make of its own, after the bake. Its shell
 * on Windows would drop the backslashes of a path. */
#define WHOLE_MAKEFILE(goal, outputs, arguments)                                                   \
    MAKEFILE_SIGNATURE ", then passes each goal and variable on to SGDK.\n"                             \
    "# GDK is SGDK's folder, from the environment or as in: make GDK=/path/to/sgdk\n"              \
    "ARCBAKE ?= arcbake\n"                                                                         \
    "\n"                                                                                           \
    "# List any goal that you add here, or it is passed on too.\n"                                 \
    "OWN_GOALS := " goal "\n"                                                                      \
    "\n"                                                                                           \
    "SGDK_GOALS := $(filter-out $(OWN_GOALS),$(or $(MAKECMDGOALS),release))\n"                     \
    "SGDK = $(or $(subst \\,/,$(GDK)),$(error GDK is not set; give it SGDK's folder))\n"           \
    "# SGDK's make.exe garbles $(MAKE) when it is started by a path in quotes.\n"                  \
    "SGDK_MAKE = $(if $(findstring \",$(MAKE)),$(SGDK)/bin/make,$(subst \\,/,$(MAKE)))\n"          \
    "\n"                                                                                           \
    "# With -j the goals still run in order, and SGDK compiles in parallel.\n"                     \
    ".NOTPARALLEL:\n"                                                                              \
    ".PHONY: $(SGDK_GOALS)\n"                                                                      \
    "\n"                                                                                           \
    "# -Isrc lets a header in inc include the files that arcbake writes.\n"                        \
    "$(SGDK_GOALS):\n"                                                                             \
    "\t+$(SGDK_MAKE) -f $(SGDK)/makefile.gen $@ EXTRA_FLAGS+=-Isrc\n"                              \
    "\n"                                                                                           \
    "$(filter-out clean%,$(SGDK_GOALS)): " goal "\n"                                               \
    "\n"                                                                                           \
    BAKING_RULE(goal, outputs, MAKEFILE, "$(ARCBAKE) " arguments)

/* make brings an included file up to date before anything else, and then starts again. So SGDK's
 * rules, in the same make, see the new files and their dates. The ifndef allows one restart only:
 * a shot list that is dated in the future would otherwise make it restart for ever. */
#define RULE(goal, outputs, arguments)                                                             \
    "CFLAGS += -Isrc\n"                                                                            \
    "ifndef MAKE_RESTARTS\n"                                                                       \
    BAKING_RULE(goal, outputs, "%s", "arcbake " arguments)                                         \
    "include shots.stamp\n"                                                                        \
    "shots.stamp: " goal "\n"                                                                      \
    "\techo >$@\n"                                                                                 \
    "endif\n"
/* clang-format on */

const char *init_makefile(bool with_player)
{
    return with_player ? WHOLE_MAKEFILE(TABLES, PLAYER_OUTPUTS, PLAYER_ARGUMENTS)
                       : WHOLE_MAKEFILE(HEADER, HEADER, ALONE_ARGUMENTS);
}

void init_print_rule(FILE *out, const char *makefile, bool with_player)
{
    (void)fprintf(out,
                  with_player ? RULE(TABLES, PLAYER_OUTPUTS, PLAYER_ARGUMENTS)
                              : RULE(HEADER, HEADER, ALONE_ARGUMENTS),
                  makefile);
}
