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
