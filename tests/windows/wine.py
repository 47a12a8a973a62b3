"""A Windows laptop, played by Wine. Its browser only notes what it was asked to open."""

import contextlib
import os
import shutil
import subprocess
import threading

import psutil

from tests.servers import PATIENCE, clean_environment, has_ended, wait_until

USER = "مادر بزرگ"
# Wine has a C++ runtime of its own, which would hide that the zip lacks one. The rest are not needed.
_DLLS = "vcruntime140,vcruntime140_1,msvcp140=n;mscoree,mshtml,winemenubuilder.exe,winedbg.exe="


class Laptop:
    def __init__(self, folder):
        assert shutil.which("wine"), "The tests of the zip for Windows need Wine on the PATH."
        self.folder = folder
        self.prefix = folder / "wine"
        self.home = self.prefix / "drive_c/users" / USER
        self._opened = folder / "opened"
        self._opened.touch()
        browser = folder / "bin/xdg-open"
        browser.parent.mkdir()
        browser.write_text(f'#!/bin/sh\nprintf "%s\\n" "$1" >> "{self._opened}"\n')
        browser.chmod(0o755)
        unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
        self._env = {name: value for name, value in clean_environment().items() if name not in unwanted} | {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _DLLS,
            "PATH": f"{browser.parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(folder),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "DOREHAMI_HOST": "127.0.0.1",
            "DOREHAMI_PACE": "0",
        }

    def __enter__(self):
        self.prefix.mkdir()
        self._start_wine()
        self._run("wine", "winecfg", "-v", "win10")
        # Without Internet Explorer's parts, Wine does not know that a browser opens such files.
        self._run("wine", "reg", "add", r"HKCR\.html", "/ve", "/d", "htmlfile", "/f")
        return self

    def __exit__(self, *_):
        self._stop_wine()
        shutil.rmtree(self.prefix)  # It is 700 MB.

    def double_click(self, file, **env):
        path = "C:\\" + "\\".join(file.relative_to(self.prefix / "drive_c").parts)
        self._opened.write_text("")
        return Window(["wine", "cmd", "/c", "call", path], self._env | env, self.home)

    def opened(self, window):
        """What the browser was asked to open since the last double-click."""

        def asked():
            assert window.process.poll() in (None, 0, 1), window.text
            return self._opened.read_text().endswith("\n")

        try:
            wait_until(asked, "the browser")
        except AssertionError as error:
            raise AssertionError(f"{error} The window says: {window.text}") from None
        return self._opened.read_text().strip()

    def pythons(self):
        """The processes of `python.exe` on this laptop. Wine makes none of them a child of ours."""
        found = []
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error):
                if process.name() == "python.exe" and process.environ().get("WINEPREFIX") == str(self.prefix):
                    found.append(process)
        return found

    def close(self, window):
        """As the window's X does: every program in it ends at once."""
        pythons = self.pythons()
        window.process.kill()
        for process in pythons:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        window.process.wait()
        wait_until(lambda: all(map(has_ended, pythons)), "the window to close")
        # Wine's server has a copy of each socket, which can outlive a killed program and keep its port taken.
        self._stop_wine()
        self._start_wine()

    def _start_wine(self):
        # Wine's services would otherwise stop and start again between programs. They leave a minute after the last.
        self._run("wineserver", "--persistent=60")

    def _stop_wine(self):
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=self._env, timeout=PATIENCE)

    def _run(self, *command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(command, env=self._env, timeout=3 * PATIENCE, check=True, **quiet)


class Window:
    """The console of a batch file."""

    def __init__(self, command, env, folder):
        self.text = ""
        # Under Wine, Python's standard streams must be pipes.
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, env=env, cwd=folder, **streams)
        self.process.stdin.close()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.text += line.decode(errors="replace")

    def exit_code(self):
        return self.process.wait(PATIENCE)
