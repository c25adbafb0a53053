# The demo ROM, built by the makefile.gen of the SGDK that the user has installed. That makefile
# writes into the project, so it gets a staged copy. Variables on the command line reach it as they
# are, among them the toolchain's PREFIX and EXTRA_FLAGS.
ROM_STAGE := $(BUILD)/rom
SGDK_MAKE = $(MAKE) -j1 -f $(abspath $(GDK))/makefile.gen GDK=$(abspath $(GDK))

.PHONY: rom need-gdk
need-gdk:
	@test -f "$(GDK)/makefile.gen" || { \
	    echo "This needs SGDK 2.11 or later: give GDK=/path/to/sgdk (GDK is '$(GDK)')" >&2; exit 2; }

rom: need-gdk $(ARCBAKE)
	rm -rf $(ROM_STAGE)
	mkdir -p $(ROM_STAGE)
	cp -R cmd/rom/src cmd/rom/res $(ROM_STAGE)
	cp data/grenade.png $(ROM_STAGE)/res
	$(ARCBAKE) --from 40,184 --to 200,192 --name toss -o $(ROM_STAGE)/src/tables.h
	$(ARCBAKE) --kind lob --name mortar --region both -o $(ROM_STAGE)/src/mortar.h
	$(ARCBAKE) --from 296,184 --to 96,192 --angle-range 120,200 -o $(ROM_STAGE)/res/far.raw
	$(ARCBAKE) data/shots.csv data/shapes.csv data/routes.tmx --config data/demo.cfg --strict \
	    -o $(ROM_STAGE)/src/shots.c -o $(ROM_STAGE)/res/shots.bin \
	    --write-player $(ROM_STAGE)/src/arcbake
	$(ARCBAKE) data/boss.csv --region both --strict -o $(ROM_STAGE)/src/boss_shots.c
	$(ARCBAKE) data/dodge.csv --region both --strict -o $(ROM_STAGE)/src/dodge_shots.h
	$(SGDK_MAKE) -C $(ROM_STAGE)
	cp $(ROM_STAGE)/out/rom.bin $(BUILD)/arcbake-demo.bin
