"""WebKit, Safari's engine, as WebKitGTK's own small browser on a virtual screen."""

import re
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.utils import free_port, is_connectable

from tests.browser.engines.programs import home_in, running
from tests.browser.phones import PHONE
from tests.servers import PATIENCE, wait_until

# WebKit's driver has no way to read the console, or to run a script before the page's own.
_NOTE_ERRORS = """() => {
  window.errorsNoted = [];
  const note = (...parts) => errorsNoted.push(parts.join(" "));
  console.error = note;
  addEventListener("error", (event) => note(event.message ?? `Not loaded: ${event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note("Content-Security-Policy:", event.violatedDirective));
}"""


@contextmanager
def virtual_screen(folder):
    """Yields the value for DISPLAY."""
    log = folder / "screen.log"
    with running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], log):
        yield ":" + wait_until(lambda: re.search(r"^(\d+)\n", log.read_text(), re.MULTILINE), "Xvfb")[1]


@contextmanager
def webkit(folder, proxy):
    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr").glob("lib*/**/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{proxy.port}")
    # The browser's own toolbar would keep its window wider than a phone.
    (folder / ".config/gtk-3.0").mkdir(parents=True)
    (folder / ".config/gtk-3.0/gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0; }", encoding="utf-8")
    port, log = free_port(), folder / "webkit.log"
    with virtual_screen(folder) as display:
        env = home_in(folder) | {"DISPLAY": display, "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with running(["WebKitWebDriver", f"--port={port}"], log, env):
            wait_until(lambda: is_connectable(port, "127.0.0.1"), "WebKitWebDriver")
            # `Remote` takes a driver that is running, and so never calls on Selenium Manager to download one.
            yield WebKit(Remote(f"http://127.0.0.1:{port}", options=options))


class WebKit:
    def __init__(self, driver):
        self._driver = driver
        driver.set_script_timeout(PATIENCE)
        toolbar = self.evaluate("() => outerHeight - innerHeight")
        driver.set_window_size(PHONE[0], PHONE[1] + toolbar)

    def goto(self, url):
        self._driver.get(url)
        self.evaluate(_NOTE_ERRORS)

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def screenshot(self):
        return self._driver.get_screenshot_as_png()

    def take_errors(self):
        """What this page has thrown or logged as an error since it loaded, or since the last call."""
        return self.evaluate("() => errorsNoted.splice(0)")
