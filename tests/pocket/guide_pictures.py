"""Retakes the pictures of the host's guide, which the client shows too: `make pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.phones import Phones, chromium
from tests.browser.pictures import FOLDER, photograph
from tests.browser.tables import tap
from tests.pocket.handsets import give_name, handsets
from tests.pocket.pockets import make_table
from tests.servers import Server

PHONE = {"size": (360, 680), "device_scale_factor": 1.25}
ADDRESS = "http://192.168.1.5:8000"
QUALITY = 60
"""Every phone that opens the pocket site fetches these."""


def save(name, page):
    photograph(page, escape=False).save(FOLDER / "guide" / f"{name}.webp", quality=QUALITY, method=6)
    print(f"docs/pictures/guide/{name}.webp")


def with_phones_alone(host, guest):
    guest.open(language="fa", **PHONE)
    save("front", host.open(language="fa", **PHONE))
    make_table(host.page, "مینا")
    tap(host.page, "invite-phone")
    guest.camera.look_at(host.page)
    save("invitation", host.page)
    tap(guest.page, "join")
    host.camera.look_at(guest.page)
    save("reply", guest.page)
    tap(host.page, "scan-reply", "pairing-done")
    give_name(guest.page, "بابا")
    expect(host.page.get_by_test_id("member")).to_have_count(2)
    save("seated", host.page)


def with_a_laptop(phones):
    laptop = phones.open(f"{phones.server.url}/host", size=(900, 620))
    expect(laptop.get_by_test_id("qr")).to_be_visible()
    save("laptop", laptop)
    lobby = phones.host("clue", name="مینا", phone={**PHONE, "base_url": phones.server.url})
    lobby.get_by_test_id("qr").evaluate("(code) => code.scrollIntoView({ block: 'center' })")
    save("lobby", lobby)


def main():
    with TemporaryDirectory() as folder:
        folders = SimpleNamespace(mktemp=lambda name: Path(mkdtemp(dir=folder)))
        with handsets(2, folders) as (host, guest), host.wiped(), guest.wiped():
            with_phones_alone(host, guest)
    with Server(None, "--public-url", ADDRESS) as server, chromium() as browser, Phones(browser, server) as phones:
        with_a_laptop(phones)


if __name__ == "__main__":
    main()
