"""Opens the preview page in Chromium, for the tests that use it."""

from pathlib import Path

from harness import InFolder, machine
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from watching import wait_until

SHOTS = """name,x0,y0,x1,y1,kind,frames,ease,mark,count
grenade,40,180,200,120,,30,,,
lift,10,20,10,100,line,20,in-out-sine,floor,
,,,90,100,,10,,,
ring,160,112,200,112,line,8,,,4
gun,,,,,aim,,,,
"""
QUIET = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync"]


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = machine.tool("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    for flag in QUIET:
        options.add_argument(flag)
    browser = webdriver.Chrome(service=Service(machine.tool("chromedriver")), options=options)
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": 1366, "height": 768, "deviceScaleFactor": 1, "mobile": False})
    return browser


class InBrowser(InFolder):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        errors = self.browser.get_log("browser")
        self.browser.get("about:blank")
        self.assertEqual(errors, [])

    def load(self):
        self.browser.get(Path("page.html").resolve().as_uri())

    def show(self, *options, shots=SHOTS, name="shots.csv"):
        Path(name).write_text(shots)
        self.bake(name, "-o", "page.html", *options)
        self.load()

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def paste(self):
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("v").key_up(
            Keys.CONTROL).perform()

    def enlarge(self, name):
        self.press("/", name, Keys.ENTER)
        self.assertEqual(self.find("#name").text, name)

    def facts(self, selector):
        words = self.find(selector).text.splitlines()
        return dict(zip(words[::2], words[1::2]))

    def pixel_at(self, x, y):
        """What the page reads out, with the pointer so far from the middle of the large view."""
        canvas = self.find("canvas")
        ActionChains(self.browser, 0).move_to_element_with_offset(canvas, x, y).perform()
        return tuple(int(value) for value in self.find("#pixel").text.split(","))

    def picture(self):
        return self.browser.execute_script("return document.querySelector('canvas').toDataURL()")

    def names_shown(self):
        return self.browser.execute_script(
            "return [...document.querySelectorAll('figcaption')]"
            ".filter(caption => caption.offsetWidth).map(caption => caption.textContent)")

    def wait_for(self, condition):
        def holds():
            try:
                return condition()
            except WebDriverException:  # the page is reloading
                return False
        wait_until(holds)
