"""Each limit holds to the unit, and a run past it is refused by name within 256 MB."""

import resource
from pathlib import Path

from harness import InFolder, main

HEADER = "name,x0,y0,x1,y1,frames,count,notes\n"


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (256_000_000, 256_000_000))


class Limits(InFolder):
    def check(self, within, beyond, message):
        Path("in.csv").write_text(HEADER + within)
        self.bake("in.csv", "-f", "raw", "-o", "/dev/null")
        Path("in.csv").write_text(HEADER + beyond)
        self.assertIn(message, self.bake("in.csv", status=1, preexec_fn=cap_memory).stderr)

    def test_frames(self):
        legs = "a,0,0,1,0,32766\n,,,2,0,{}\n"
        self.check(legs.format(1), legs.format(2), b"32767 frames a path")

    def test_legs(self):
        self.check("a,0,0,1,0,1\n" + ",,,1,0\n" * 32766, "a,0,0,1,0,1\n" + ",,,1,0\n" * 5_000_000,
                   b"32767 frames a path")

    def test_paths(self):
        fan = "a,0,0,9,0,1,65535\n"
        self.check(fan, fan + "b,0,0,9,0,1\n", b"65535 paths")

    def test_samples(self):
        fan = "a,0,0,9,0,15999,1000\n"
        self.check(fan, fan + "b,0,0,9,0,1\n", b"16000000 samples")

    def test_stops_beside_routes(self):
        def drawing(routes):
            stop = '<circle cx="5" cy="0" r="1" data-arc-wait="1"/>'
            route = '<path d="M0 0H9"/>'
            Path("in.svg").write_text(f'<svg>{stop * 2000}{route * routes}</svg>')
            return "in.svg"
        self.bake(drawing(100), "-f", "raw", "-o", "/dev/null")
        refused = self.bake(drawing(101), status=1, preexec_fn=cap_memory)
        self.assertIn(b"more than 200000 times", refused.stderr)

    def test_coordinates(self):
        self.check("a,-1000000,1000000,-999999,1000000\n", "a,0,0,1000000.5,0\n", b"to 1000000")

    def test_cell(self):
        self.check("a,0,0,1,0,,," + "x" * 65536, "a,0,0,1,0,,," + "x" * 65537, b"64 KiB a cell")
        self.check("a,0,0,1,0", 'a,0,0,1,0,,,"' + "x\n" * 20_000_000, b"64 KiB a cell")

    def test_columns(self):
        self.check("a,0,0,1,0", "a" + "," * 30_000_000, b"16384 columns")

    def test_input(self):
        padded = "a,0,0,1,0".ljust((64 << 20) - len(HEADER), "\n")
        self.check(padded, padded + "\n", b"64 MiB an input")
        self.assertIn(b"64 MiB", self.bake("/dev/zero", status=1, preexec_fn=cap_memory).stderr)


main()
