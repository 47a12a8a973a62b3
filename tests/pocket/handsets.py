"""Whole phones: each a Chromium of its own on a `Wifi`, with a camera that sees what a test holds before it."""

import io
import json
import shlex
import shutil
from contextlib import ExitStack, contextmanager, suppress
from http.server import ThreadingHTTPServer

from PIL import Image, ImageFilter
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.phones import _UNWANTED
from tests.browser.tables import tap
from tests.pocket.pockets import Pockets
from tests.pocket.static_host import StaticHost
from tests.pocket.wifi import Wifi

PORT = 8000
FRAME = (640, 480)
_VIDEO_HEADER = b"YUV4MPEG2 W%d H%d F5:1 Ip A1:1 C420jpeg\nFRAME\n" % FRAME

# Notes the page's data channels, what arrives on them, and its cameras. It changes nothing.
_ONLOOKER = """
window.seen = { channels: [], connections: [], pieces: [], tracks: [] };
const { createDataChannel } = RTCPeerConnection.prototype;
RTCPeerConnection.prototype.createDataChannel = function (...options) {
  const channel = createDataChannel.apply(this, options);
  channel.addEventListener("message", ({ data }) => seen.pieces.push(data));
  seen.channels.push(channel);
  seen.connections.push(this);
  return channel;
};
const devices = window.MediaDevices?.prototype ?? {};
const { getUserMedia } = devices;
devices.getUserMedia = async function (wanted) {
  const stream = await getUserMedia.call(this, wanted);
  seen.tracks.push(...stream.getTracks());
  return stream;
};
"""


class Camera:
    """Chromium plays this file as its camera, and reads it anew for each frame."""

    def __init__(self, file):
        self.file = file
        file.touch()
        self.look_away()

    def look_away(self):
        self._film(Image.new("L", FRAME, 90))

    def look_at(self, page, test_id="pairing-qr"):
        """At a screenshot of the code on that page, as a cheap camera in a hand sees it: askew, soft and grey."""
        code = page.get_by_test_id(test_id)
        expect(code).to_have_js_property("complete", True)
        picture = Image.open(io.BytesIO(code.screenshot())).convert("L").resize((340, 340), Image.BILINEAR)
        picture = picture.rotate(7, Image.BILINEAR, expand=True, fillcolor=90)
        frame = Image.new("L", FRAME, 90)
        frame.paste(picture, ((FRAME[0] - picture.width) // 2, (FRAME[1] - picture.height) // 2))
        self._film(frame.filter(ImageFilter.GaussianBlur(1)).point(lambda light: 50 + light * 0.6))

    def _film(self, frame):
        with self.file.open("r+b") as video:
            video.write(_VIDEO_HEADER + frame.tobytes() + b"\x80" * (FRAME[0] * FRAME[1] // 2))


class Handset(ExitStack):
    def __init__(self, playwright, device, folder):
        super().__init__()
        self.device, self.camera = device, Camera(folder / "camera.y4m")
        program = folder / "chromium"
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        program.write_text(f'#!/bin/sh\nexec {shlex.join([*device.enter, chromium])} "$@"\n')
        program.chmod(0o700)
        flags = ["--no-proxy-server", "--disable-gpu", f"--disable-features={','.join(_UNWANTED)}"]
        flags += ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={self.camera.file}"]
        self._browser = playwright.chromium.launch(executable_path=program, args=flags)
        self.callback(self._browser.close)

    @contextmanager
    def wiped(self):
        """As new, with a copy of the site to fetch from that only this phone can reach."""
        self.camera.look_away()
        self.device.come_into_reach()
        with SiteFor(self.device) as self.site, Pockets(self._browser, self.site) as self.pockets:
            yield self

    def open(self, *, camera="allowed", language="en", **options):
        """The front page, once the site is kept. The `camera` is "allowed", "refused" or "not asked for yet"."""
        permissions = {"allowed": ["camera"], "refused": [], "not asked for yet": None}[camera]
        options = {"stored": {"language": language}, "permissions": permissions, **options}
        self.page = self.pockets.open(None, **options)
        self.page.context.add_init_script(_ONLOOKER)
        self.asked = []
        """What its pages have asked for, even if the service worker had it."""
        self.page.context.on("request", lambda request: request.service_worker or self.asked.append(request.url))
        self.page.goto("./")
        expect(self.page.get_by_test_id("guest-ready")).to_be_visible()
        return self.page

    def open_to_host(self, **options):
        tap(self.open(**options), "keep-offline")
        expect(self.page.get_by_test_id("offline-ready")).to_be_visible()
        return self.page

    def kill_page(self):
        """With no event to warn it. A new tab then opens the front page."""
        old = self.page
        with old.expect_event("crash"), suppress(Error):
            old.goto("chrome://kill")
        old.close()
        self.page = old.context.new_page()
        self.page.goto("./")
        return self.page

    def texts_heard(self):
        """What has come whole through this page's pipes."""
        texts = [""]
        for piece in self.page.evaluate("seen.pieces"):
            texts[-1] += piece[1:]
            if piece[0] == ".":
                texts.append("")
        return [json.loads(text) for text in texts[:-1]]

    def messages_heard(self):
        return [message for kind, _, *rest in self.texts_heard() if kind == "frame" for message in json.loads(rest[0])]


class SiteFor(StaticHost):
    """A static host on one device's loopback."""

    def __init__(self, device):
        super().__init__()
        self.port, self._device = PORT, device

    def listen(self, handler):
        server = ThreadingHTTPServer(("127.0.0.1", PORT), handler, bind_and_activate=False)
        server.socket.close()
        server.socket = self._device.listen(PORT)
        return server


@contextmanager
def handsets(number, folders):
    """On one Wi-Fi. `folders` is pytest's `tmp_path_factory`."""
    with Wifi() as wifi, sync_playwright() as playwright, ExitStack() as made:
        yield [
            made.enter_context(Handset(playwright, wifi.add_device(), folders.mktemp("handset"))) for _ in range(number)
        ]


def scan_each_other(host, guest):
    """From the host's code, and the guest's camera, to a link."""
    guest.camera.look_at(host.page)
    expect(guest.page.get_by_test_id("show-reply")).to_be_visible()
    guest.camera.look_away()
    host.camera.look_at(guest.page)
    tap(host.page, "scan-reply")
    expect(host.page.get_by_test_id("linked")).to_be_visible()
    host.camera.look_away()


def code_as_text(page):
    if not page.get_by_test_id("pairing-text").count():
        tap(page, "as-text")
    return page.get_by_test_id("pairing-text").input_value()


def paste(page, text):
    expect(page.get_by_test_id("other-way")).to_be_visible()
    if not page.get_by_test_id("paste").count():
        tap(page, "other-way")
    page.get_by_test_id("paste").fill(text)
    tap(page, "use-pasted")


def give_name(page, name):
    page.get_by_test_id("name").fill(name)
    tap(page, "submit")
    expect(page.get_by_test_id("chat")).to_be_visible()
