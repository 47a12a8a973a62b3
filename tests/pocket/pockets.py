"""Phones that open the pocket site."""

from playwright.sync_api import expect

from tests.browser.phones import Phones


class Pockets(Phones):
    """Its `server` is a `StaticHost`. Bots do not pause, unless `stored` has another pace."""

    @property
    def url(self):
        return self.server.url

    def open(self, path="./", *, stored=None, **options):
        return super().open(path, stored={"pace": 0, **(stored or {})}, **options)

    def ready(self, **options):
        """A phone on the front page, which has all that it needs to host with no network."""
        page = self.open(**options)
        page.get_by_test_id("keep-offline").click()
        expect(page.get_by_test_id("offline-ready")).to_be_visible()
        return page


def make_table(page, name):
    """From the front page to the lobby."""
    page.get_by_test_id("make-table").click()
    page.get_by_test_id("name").fill(name)
    page.get_by_test_id("submit").click()
    expect(page.get_by_test_id("start")).to_be_visible()


def code_of(page):
    return page.url.partition("#/t/")[2].partition("/")[0]


# Adds to the next new table what the lobby could set, which saves a test many taps.
_WISH = """(fields) => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (text) {
    const message = typeof text === "string" && JSON.parse(text);
    if (message[2] === "create") message[4] = JSON.stringify({ ...JSON.parse(message[4]), ...fields });
    post.call(this, message ? JSON.stringify(message) : text);
  };
}"""


def start_game(page, game, **fields):
    """Taps Play. The fields are those of `NewTable`; by default the player starts, and has no turn clock."""
    page.evaluate(_WISH, {"settings": {"starter": 0, "turn_seconds": 0}, **fields})
    page.get_by_test_id(f"play-{game}").click()
    expect(page.get_by_test_id("board")).to_be_visible()
    return page
