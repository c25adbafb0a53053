"""The preview page's mouse, keys and history, in Chromium."""

from pathlib import Path

from browser import SHOTS, InBrowser
from harness import main
from selenium.webdriver import ActionChains, Keys
from watching import Watcher, wait_until

MANY = "name,x1,y1\n" + "".join(f"shot_{i},{i + 9},9\n" for i in range(40))


class Controls(InBrowser):
    def script(self, text):
        return self.browser.execute_script(f"return {text}")

    def mouse(self):
        return ActionChains(self.browser, 0)

    def clipboard(self):
        self.press("/")
        self.paste()
        return self.find("#search").get_attribute("value")

    def resize(self, width):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 768, "deviceScaleFactor": 1, "mobile": False})

    def rest_on_a_ledge_and_click(self, key):
        """Returns the ledge's pixel. The pointer crosses another on its way to the button."""
        ledge = self.pixel_at(-200, -100)
        self.mouse().pause(0.3).perform()
        box = self.find(f"[data-key='{key}']").rect
        now = self.script("Date.now()") / 1000
        for x, y in (500, 650), (box["x"] + 5, box["y"] + 5):
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {
                "type": "mouseMoved", "x": x, "y": y, "timestamp": now})
        self.find(f"[data-key='{key}']").click()
        return ledge

    def test_the_buttons_act_on_the_pixel_where_the_pointer_rested(self):
        self.show()
        self.enlarge("grenade")
        beside = self.pixel_at(200, -100)
        ledge = self.rest_on_a_ledge_and_click("+")
        self.assertLess(self.pixel_at(200, -100)[0], beside[0])
        for now, before in zip(self.pixel_at(-200, -100), ledge):
            self.assertAlmostEqual(now, before, delta=1)
        ledge = self.rest_on_a_ledge_and_click("c")
        self.assertEqual(self.clipboard(), "%d,%d" % ledge)

    def test_only_a_whole_left_click_on_the_picture_copies(self):
        self.show()
        self.mouse().double_click(self.find("figure")).perform()
        self.assertEqual((self.find("#name").text, self.find("#copied").text), ("grenade", ""))
        self.mouse().context_click(self.find("canvas")).perform()
        self.mouse().drag_and_drop_by_offset(self.find("canvas"), 50, 0).perform()
        self.assertEqual(self.find("#copied").text, "")
        self.mouse().click_and_hold(self.find("canvas")).pause(0.3).perform()
        self.browser.refresh()
        self.mouse().release().perform()
        self.assertEqual((self.find("#name").text, self.find("#copied").text), ("grenade", ""))
        pixel = self.pixel_at(30, 30)
        self.mouse().pause(0.6).click().perform()
        self.assertEqual(self.clipboard(), "%d,%d" % pixel)

    def test_each_way_back_shows_all_paths_where_they_were_scrolled_to(self):
        self.show(shots=MANY)
        ways = (lambda: self.press(Keys.ESCAPE), self.find("[data-key=Escape]").click,
                self.browser.back)
        for scroll, go_back in zip((500, 700, 900), ways):
            self.script(f"scrollTo(0, {scroll})")
            self.enlarge("shot_3")
            go_back()
            wait_until(self.names_shown)
            self.assertEqual((len(self.names_shown()), self.script("scrollY")), (40, scroll))

    def test_with_y_up_the_screens_bottom_left_pixel_is_0_0(self):
        self.show("--y-up")
        self.enlarge("grenade")
        self.press("1")
        size = self.find("canvas").size
        zoom = min((size["width"] - 96) / 320, (size["height"] - 96) / 224)
        self.assertEqual(self.pixel_at(round(-159.5 * zoom), round(111.5 * zoom)), (0, 0))

    def test_a_narrow_window_is_given_to_the_picture_and_fitted_again(self):
        self.addCleanup(self.resize, 1366)
        self.show()
        self.enlarge("grenade")
        self.resize(680)
        self.assertGreater(self.find("canvas").size["width"], 640)
        self.assertEqual(self.script("document.documentElement.scrollWidth"), 680)
        wait_until(lambda: self.pixel_at(-310, 0)[0] < 40)
        self.assertGreater(self.pixel_at(310, 0)[0], 200)

    def test_one_direction_of_a_volley_is_found_and_outlasts_a_reload(self):
        self.show(shots="name,x1,y1,kind,frames,directions\nneedle,800,0,line,8,16\n")
        self.enlarge("needle_5")
        self.press(Keys.END)
        wait_until(lambda: "frame=last" in self.browser.current_url)
        self.browser.refresh()
        self.assertEqual(self.facts("#values")["raw"], "-306, 739")  # 800 pixels, at 112.5 degrees

    def test_a_rename_keeps_the_view_and_a_reload_keeps_the_focus(self):
        Path("shots.csv").write_text(SHOTS)
        Watcher(self, "shots.csv", "-o", "page.html")
        self.load()
        self.enlarge("lift")
        self.press("+d")
        view = self.pixel_at(0, 0), self.pixel_at(200, 0)
        self.press("/", "wad", Keys.LEFT)
        Path("shots.csv").write_text(SHOTS.replace("lift", "hoist"))
        self.wait_for(lambda: self.find("#name").text == "hoist")
        self.press("s")
        self.assertEqual(self.find("#search").get_attribute("value"), "wasd")
        self.assertEqual((self.pixel_at(0, 0), self.pixel_at(200, 0)), view)

    def test_space_plays_after_a_click_on_any_control(self):
        self.show()
        self.enlarge("grenade")
        for control in "#frame", "[data-key='+']", "#others", "label":
            self.find(control).click()
            for label in "Pause", "Play":
                self.press(" ")
                self.assertEqual(self.find("#play").text, label, control)

    def test_a_capital_c_copies(self):
        self.show()
        self.enlarge("grenade")
        self.press("C")
        self.assertEqual(self.clipboard(), "200,120")

    def test_zooming_stays_on_what_the_keys_panned_to(self):
        self.show()
        self.enlarge("grenade")
        self.press("a" * 12)
        middle = self.pixel_at(0, 0)
        self.press("0", "[]", "a" * 12, "+++")
        for now, before in zip(self.pixel_at(0, 0), middle):
            self.assertAlmostEqual(now, before, delta=1)


main()
