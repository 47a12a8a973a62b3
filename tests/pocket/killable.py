from contextlib import suppress

import psutil

from tests.browser.phones import _STEADY_HAND, STORED, launch_options
from tests.servers import has_ended, wait_until


class Phone:
    """A browser with its storage on the disk, which can be killed."""

    def __init__(self, browser, folder):
        self._launch, self._folder = browser.browser_type.launch_persistent_context, folder

    def open(self, url):
        context = self._launch(self._folder, viewport={"width": 360, "height": 640}, **launch_options())
        context.add_init_script(f"localStorage['{STORED}pace'] = 0; {_STEADY_HAND}")
        self.context = context
        page = context.pages[0]
        page.goto(url)
        return page

    def kill(self):
        ours = f"--user-data-dir={self._folder}"
        killed = []
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if ours in " ".join(process.cmdline()):
                    process.kill()
                    killed.append(process)
        assert killed
        wait_until(lambda: all(map(has_ended, killed)), "the browser to end")
