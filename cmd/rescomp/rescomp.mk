# The extension that gives SGDK's resource compiler an ARC line. It is compiled against the
# rescomp.jar of the SGDK that the user has installed.
RESCOMP_JAR := $(BUILD)/rescomp_ext.jar

.PHONY: rescomp test-rescomp

# SGDK runs on Java 8. Newer compilers warn that 8 is old, which says nothing about the source.
rescomp: need-gdk | $(SETUP)
	rm -rf $(BUILD)/rescomp
	mkdir -p $(BUILD)/rescomp
	javac --release 8 -Xlint:all,-options -Werror -cp "$(GDK)/bin/rescomp.jar" \
	    -d $(BUILD)/rescomp cmd/rescomp/ArcProcessor.java
	jar cf $(RESCOMP_JAR) -C $(BUILD)/rescomp .

test-sgdk: test-rescomp
test-rescomp: rescomp $(ARCBAKE)
	GDK=$(abspath $(GDK)) $(PYTHON) tests/system/test_rescomp.py $(ARCBAKE)
