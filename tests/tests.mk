# Tests, linters, benchmarks and fuzzing. tests/README.md says what each proves.
PYTHON ?= python3
export PYTHONDONTWRITEBYTECODE := 1
SANITIZE := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
CHECK_LIBS = $(shell pkg-config --libs check)
UNIT_OBJECTS := $(call objects,$(wildcard tests/unit/*.c) $(filter %.c,$(PLAYER_FILES)))

.PHONY: test test-matrix test-host test-console test-shots test-picture test-release test-builds test-sanitized \
    test-preview test-sgdk test-assemblers lint lint-windows windows-objects bench bench-check bench-host \
    bench-sgdk fuzz

# $(call fresh,NAME) is an empty scratch folder, since arcbake leaves an older player as it is.
fresh = $$(rm -rf $(BUILD)/$1 && echo $(BUILD)/$1)

test-matrix:
	$(MAKE) MATRIX=1 test-console test-release

test: test-host test-console test-shots test-picture test-release test-builds test-preview

$(BUILD)/unit: $(UNIT_OBJECTS) $(LIB_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(HOST_LIBS) $(CHECK_LIBS) -o $@

test-host: $(ARCBAKE) $(BUILD)/unit
	$(BUILD)/unit
	sh tests/golden/run.sh $(ARCBAKE)
	$(PYTHON) tests/system/test_files.py $(ARCBAKE)
	$(PYTHON) tests/system/test_watch.py $(ARCBAKE)

test-console: $(ARCBAKE)
	$(PYTHON) tests/console/run.py $(ARCBAKE) $(call fresh,console) $(CC) $(SANITIZE)

test-shots: $(ARCBAKE)
	$(PYTHON) tests/console/header_alone.py $(ARCBAKE) $(BUILD)/shots

test-picture: | $(SETUP)
	$(PYTHON) tests/console/picture.py $(call fresh,picture)

test-release: $(ARCBAKE)
	$(PYTHON) tests/release/play.py $(ARCBAKE) $(call fresh,release)

test-builds: $(ARCBAKE)
	$(PYTHON) tests/system/test_layout.py $(ARCBAKE)
	$(PYTHON) tests/system/test_settling.py $(ARCBAKE)
	$(PYTHON) tests/system/test_limits.py $(ARCBAKE)
	$(PYTHON) tests/system/test_drawings.py $(ARCBAKE)
	$(PYTHON) tests/system/test_pictures.py $(ARCBAKE)
	$(PYTHON) tests/system/test_generated.py $(ARCBAKE)
	$(PYTHON) tests/system/test_modules.py $(ARCBAKE)
	$(PYTHON) tests/system/test_alone.py $(ARCBAKE)
	$(PYTHON) tests/system/test_layouts.py $(ARCBAKE)
	$(PYTHON) tests/system/test_init.py $(ARCBAKE)
	$(PYTHON) tests/system/test_manual.py $(ARCBAKE)
	$(PYTHON) tests/system/test_setup.py $(ARCBAKE)
	$(PYTHON) tests/system/test_packaging.py $(ARCBAKE)

# Debian's selenium belongs to Debian's python.
test-preview: $(ARCBAKE)
	PATH="/usr/bin:$$PATH" $(PYTHON) tests/system/test_preview.py $(ARCBAKE)
	PATH="/usr/bin:$$PATH" $(PYTHON) tests/system/test_controls.py $(ARCBAKE)
	PATH="/usr/bin:$$PATH" $(PYTHON) tests/system/test_method.py $(ARCBAKE)
	PATH="/usr/bin:$$PATH" $(PYTHON) tests/system/test_reload.py $(ARCBAKE)

test-sanitized:
	$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' test-host

# The player, generated files and the manual's examples against a real SGDK's headers.
test-sgdk: need-gdk $(ARCBAKE)
	GDK=$(abspath $(GDK)) $(PYTHON) tests/system/test_generated.py $(ARCBAKE)
	GDK=$(abspath $(GDK)) $(PYTHON) tests/system/test_alone.py $(ARCBAKE)
	GDK=$(abspath $(GDK)) $(PYTHON) tests/system/test_manual.py $(ARCBAKE) Examples

# No distribution that CI uses has these assemblers, so `make test` leaves this out.
test-assemblers: $(ARCBAKE)
	$(PYTHON) tests/system/test_assemblers.py $(ARCBAKE)

lint: $(ARCBAKE) lint-windows
	$(MAKE) BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' $(BUILD)/strict/arcbake $(BUILD)/strict/unit
	sh tests/lint.sh $(ARCBAKE) $(call fresh,lint)

# Compiles for Windows, and does not link. So the libraries' headers are enough, and this system's
# serve. They are copied, because the other headers beside them are not Windows's.
STRICT_WINDOWS := $(BUILD)/strict-windows
lint-windows: | $(SETUP)
	@mkdir -p $(STRICT_WINDOWS)/include
	cp -p $$($(CC) $(INCLUDES) -M -include csv.h -include expat.h -x c /dev/null | \
	    grep -Eo '[^ ]*/(csv|expat[a-z_]*)\.h' | sort -u) $(STRICT_WINDOWS)/include
	$(MAKE) BUILD=$(STRICT_WINDOWS) CC='$(WINDOWS_CC)' CFLAGS='-O2 -Werror' windows-objects \
	    CPPFLAGS='-isystem $(STRICT_WINDOWS)/include -DXML_STATIC -D__USE_MINGW_ANSI_STDIO=1'

windows-objects: $(call objects,$(CMD_SOURCES)) $(LIB_OBJECTS)

# These print CSV alone on stdout.
bench: | $(SETUP)
	@$(MAKE) -s $(ARCBAKE) >&2
	@$(PYTHON) tests/bench/cycles.py $(ARCBAKE) $(call fresh,bench)

bench-host: | $(SETUP)
	@$(MAKE) -s $(ARCBAKE) >&2
	@$(PYTHON) tests/bench/host.py $(ARCBAKE) $(call fresh,bench-host)

bench-sgdk: need-gdk $(ARCBAKE)
	@rm -rf $(BUILD)/bench-sgdk && mkdir -p $(BUILD)/bench-sgdk/src $(BUILD)/bench-sgdk/res
	@cp tests/bench/sgdk/main.c $(addprefix tests/bench/games/stage,.h _world.c _by_hand.c) \
	    $(BUILD)/bench-sgdk/src
	@cp cmd/rom/res/dot.png $(BUILD)/bench-sgdk/res
	@grep dot_sprite cmd/rom/res/art.res >$(BUILD)/bench-sgdk/res/resources.res
	@$(ARCBAKE) --quiet --write-player $(BUILD)/bench-sgdk/src/arcbake
	@$(SGDK_MAKE) -C $(BUILD)/bench-sgdk >&2
	@$(PYTHON) tests/bench/sgdk.py $(BUILD)/bench-sgdk/out/rom.bin

bench-check: $(ARCBAKE)
	$(PYTHON) tests/bench/cycles.py $(ARCBAKE) $(call fresh,bench) --check

FUZZ_SECONDS ?= 600
FUZZERS := shot_list config bank tmx svg
SEEDS_shot_list := $(wildcard tests/fuzz/seeds/*.csv tests/data/routes/*.csv)
SEEDS_config := data/demo.cfg tests/fuzz/seed.cfg
SEEDS_bank := tests/data/version1.bin tests/data/volleys.bin
SEEDS_tmx := $(wildcard tests/fuzz/seeds/*.tmx tests/data/routes/inherited.tmx) data/routes.tmx
SEEDS_svg := $(wildcard tests/fuzz/seeds/*.svg tests/data/routes/*.svg)
FUZZ_FLAGS_shot_list := -max_len=256
FUZZ_WORDS = tests/fuzz/$(if $(filter tmx svg,$*),$*,words).dict

fuzz: $(FUZZERS:%=fuzz-%)

FUZZ_CC = clang -std=c11 -ffp-contract=off $(INCLUDES) $(SANITIZE) -fsanitize=fuzzer \
    -fsanitize-coverage-ignorelist=tests/fuzz/unguided.txt
FUZZ_SOURCES := tests/fuzz/fuzz.c tests/fuzz/drawing.c $(LIB_SOURCES) $(BUILD)/embedded.c
FUZZ_OBJECTS := $(FUZZ_SOURCES:%.c=$(BUILD)/instrumented/%.o)
-include $(FUZZ_OBJECTS:.o=.d)

.PRECIOUS: $(BUILD)/fuzz/% $(BUILD)/instrumented/%.o
$(BUILD)/instrumented/%.o: %.c | $(SETUP)
	@mkdir -p $(@D)
	$(FUZZ_CC) -MMD -MP -c $< -o $@

$(BUILD)/fuzz/%: tests/fuzz/%.c $(FUZZ_OBJECTS)
	@mkdir -p $(@D)
	$(FUZZ_CC) $^ $(HOST_LIBS) -o $@

# This one has lower limits on frames and samples; the config's target meets the real ones.
# It does not trace comparisons, which halves its time; the dictionary has the words.
$(BUILD)/fuzz/shot_list: tests/fuzz/shot_list.c $(FUZZ_SOURCES) $(wildcard lib/*/*.h lib/*/*/*.h)
	@mkdir -p $(@D)
	$(FUZZ_CC) -DFUZZ_SMALL_RUNS -fno-sanitize-coverage=trace-cmp $(filter %.c,$^) \
	    $(HOST_LIBS) -o $@

fuzz-%: $(BUILD)/fuzz/%
	@mkdir -p $<-corpus
	cp $(SEEDS_$*) $<-corpus
	$< -max_total_time=$(FUZZ_SECONDS) -dict=$(FUZZ_WORDS) -artifact_prefix=$<- \
	    -timeout=20 -print_final_stats=1 $(FUZZ_FLAGS_$*) $<-corpus
