"""The page under --watch shows the latest bake, from a file and through a server."""

import os
import re
import shlex
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browser import InBrowser
from harness import ROOT, main
from watching import Watcher, wait_until

LONG_AGO = 1e9


def save(target, name="shots.csv"):
    Path(name).write_text(f"name,x1,y1,frames\ntoss,{target},0,4\n")


class Server(SimpleHTTPRequestHandler):
    """Serves as python3 -m http.server does."""

    def do_GET(self):
        if self.path == "/favicon.ico":
            self.send_response(204)
            self.end_headers()
            return
        try:
            super().do_GET()
        except ConnectionError:  # the page's probe reads only the start
            pass

    def log_message(self, *_):
        pass


class FromAFile(InBrowser):
    def watch(self, *more):
        watcher = Watcher(self, "shots.csv", "-o", "page.html", *more)
        self.load()
        return watcher

    def wait_for_target(self, target):
        self.wait_for(lambda: self.facts("#settings").get("x1") == str(target))

    def wait_to_read(self, selector, words):
        self.wait_for(lambda: words in self.find(selector).text)

    def test_saves_that_leave_the_page_with_one_old_date_each_show(self):
        """An old date lets a browser cache for long, and an equal one passes for no change."""
        def publish(target):
            save(target)
            self.bake("shots.csv", "-o", "next.html")
            os.utime("next.html", (LONG_AGO, LONG_AGO))
            os.replace("next.html", "page.html")
        publish(10)
        self.load()
        self.enlarge("toss")
        for target in 20, 30, 10:
            publish(target)
            self.wait_for_target(target)
        self.assertEqual(self.browser.find_elements("css selector", "#live"), [])

    def test_back_after_a_reload_shows_the_latest_bake(self):
        save(10)
        self.watch()
        self.enlarge("toss")
        save(20)
        self.wait_for_target(20)
        self.browser.back()
        self.wait_to_read("figure", "20×")
        save(30)
        self.wait_to_read("figure", "30×")

    def test_warnings_and_notes_show_as_text_until_they_are_mended(self):
        name = "<b>&amp;.csv"
        save(400, name)
        Watcher(self, name, "-o", "page.html", "--max-distance", "300")
        self.load()
        self.wait_to_read("#warnings", f"{name}:2: warning")
        Path(name).write_text("name,x1,y1,angle_min,angle_max\ntoss,110,0,30,60\n")
        self.wait_to_read("#warnings", f"{name}:2: note")
        save(10, name)
        self.wait_for(lambda: not self.browser.find_elements("css selector", "#warnings"))

    def test_a_killed_watcher_is_missed_and_a_restart_with_a_mistake_keeps_the_view(self):
        save(10)
        watcher = self.watch()
        self.enlarge("toss")
        self.wait_to_read("#live", "Live")
        watcher.process.kill()
        self.wait_to_read("#live", "Not live")
        save("far")
        Watcher(self, "shots.csv", "-o", "page.html")
        self.wait_to_read("#error", "far")
        self.wait_for_target(10)
        self.wait_to_read("#live", "Live")
        save(20)
        self.wait_for_target(20)


class ThroughAServer(FromAFile):
    def load(self):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Server)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.browser.get(f"http://127.0.0.1:{server.server_port}/page.html")


class TheManual(InBrowser):
    def test_its_steps_work_in_an_empty_folder(self):
        manual = (ROOT / "lib/write/pictures/preview.md").read_text()
        shots = Path("shots.csv")
        shots.write_text(re.search(r"```csv\n(.*?)```", manual, re.S)[1])
        shutil.copy(ROOT / "data/demo.png", "level.png")
        Watcher(self, *shlex.split(re.search(r"arcbake (shots.csv .*) --watch", manual)[1]))
        first_table = Path("shots.h").read_text()
        self.browser.get(Path("shots.html").resolve().as_uri())
        self.find("figure").click()
        self.browser.find_element("xpath", "//button[.='Fit screen']").click()
        size = self.find("canvas").size
        right, top = self.pixel_at(size["width"] // 2 - 2, 2 - size["height"] // 2)
        self.assertTrue(right > 264 and top < 103, "the ledge is in view")
        shots.write_text(shots.read_text().replace("200,180", "264,103"))
        self.wait_for(lambda: self.facts("#settings").get("x1") == "264")
        wait_until(lambda: Path("shots.h").read_text() != first_table)


main()
