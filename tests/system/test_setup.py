"""What `make setup` asks of other systems' apt, and where the build looks for libraries."""

import os
import shutil
from pathlib import Path

from harness import ROOT, InFolder, main

# Like the real ones, they know no package before an update, and refuse to install an unknown one.
STAND_INS = {
    "sudo": 'exec "$@"',
    "dpkg-query": '[ -z "$ALL_INSTALLED" ] || [ "$4" = "$LACKS" ] || echo install ok installed',
    "apt-cache": '[ ! -f updated ] || [ "$2" = "$LACKS" ] || echo "  Candidate: 1:14.0"',
    "apt-get": '''case " $* " in
        *" update "*) : >updated ;;
        *" $LACKS "*) exit 100 ;;
        *) echo "$@" >>asked ;;
        esac''',
}


class Setup(InFolder):
    def setUp(self):
        super().setUp()
        Path("bin").mkdir()
        for name in ("env", "grep", "id", "sh"):
            Path("bin", name).symlink_to(shutil.which(name))
        for name, script in STAND_INS.items():
            self.provide(name, script)

    def provide(self, name, script):
        Path("bin", name).write_text(f"#!/bin/sh\n{script}\n")
        Path("bin", name).chmod(0o755)

    def set_up(self, *goals, lacks="nothing", **variables):
        """Returns the words that the install was given, and what the user was told."""
        Path("asked").write_text("")
        told = self.call("sh", ROOT / "cmd/arcbake/setup.sh", *goals,
                         env={"PATH": f"{os.getcwd()}/bin", "LACKS": lacks, **variables}).stderr
        return set(Path("asked").read_text().split()), told.decode()

    def test_a_system_with_every_package_is_asked_for_them(self):
        asked, told = self.set_up("test", "fuzz")
        self.assertLessEqual({"libcsv-dev", "blastem", "libclang-rt-dev"}, asked)
        self.assertNotIn("no blastem", told)

    def test_the_lint_gets_a_compiler_for_windows(self):
        for goal in "lint", "lint-windows":
            self.assertIn("gcc-mingw-w64-x86-64-win32", self.set_up(goal)[0])

    def test_java_comes_only_with_goals_that_build_the_rescomp_extension(self):
        for goal in "rescomp", "test-rescomp", "test-sgdk", "dist-windows":
            self.assertIn("default-jdk-headless", self.set_up(goal, GDK="sgdk")[0])
        self.assertNotIn("default-jdk-headless", self.set_up("test", "dist-windows")[0])

    def test_clang_comes_alone_where_its_runtime_is_no_package(self):
        asked, told = self.set_up("fuzz", lacks="libclang-rt-dev")
        self.assertIn("clang", asked)
        self.assertNotIn("libclang-rt-dev", told)

    def test_without_a_blastem_package_it_says_so_and_installs_the_rest(self):
        asked, told = self.set_up("test", lacks="blastem")
        self.assertIn("gcc-m68k-linux-gnu", asked)
        self.assertIn("no blastem package", told)

        asked, told = self.set_up("test", lacks="blastem", ALL_INSTALLED="yes")
        self.assertEqual(asked, set())
        self.assertIn("no blastem package", told)

    def test_a_blastem_on_the_path_is_enough(self):
        self.provide("blastem", "")
        self.assertEqual(self.set_up("test", lacks="blastem", ALL_INSTALLED="yes"), (set(), ""))
        self.assertFalse(Path("updated").exists())


class MacOS(InFolder):
    def plan(self, variable):
        return self.call("env", "-u", "MAKEFLAGS", "make", "-n", "-C", ROOT,
                         f"BUILD={os.getcwd()}/out", variable).stdout.decode()

    def test_iconv_is_linked_only_by_a_compiler_for_macos(self):
        for target in ("arm64-apple-darwin23", "x86_64-apple-macos13"):
            self.assertIn("-liconv", self.plan(f"CC=clang -target {target}"))
        self.assertNotIn("-liconv", self.plan("CC=clang -target x86_64-linux-musl"))

    def test_the_folders_of_homebrew_are_searched_only_where_they_exist(self):
        brew = Path("brew").resolve()
        self.assertNotIn(str(brew), self.plan(f"HOMEBREW={brew}"))
        for folder in ("include", "lib"):
            (brew / folder).mkdir(parents=True)
        commands = self.plan(f"HOMEBREW={brew}")
        self.assertIn(f"-isystem {brew}/include ", commands)
        self.assertIn(f"-L{brew}/lib -lcsv", commands)


main()
