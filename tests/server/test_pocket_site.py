import gzip
import shutil

import pytest

from dorehami.server.pocket_site import PocketSite
from dorehami.server.settings import CannotServe
from tests.server.inside import Inside
from tests.server.sites import FILES, made_up_site


def with_client(folder):
    (folder / "client").mkdir()
    (folder / "client/index.html").write_text("<head></head>")
    return folder


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = with_client(tmp_path_factory.mktemp("offer"))
    site = made_up_site(folder)
    for private in (folder / "private.txt", site / ".hidden"):
        private.write_text("private")
    (site / "link.txt").symlink_to(folder / "private.txt")
    with Inside(folder, site=site) as running:
        yield running


@pytest.mark.parametrize(
    ("name", "kind", "lasts", "packed"),
    [
        ("", "text/html", False, True),
        ("index.html", "text/html", False, True),
        ("service-worker.js", "text/javascript", False, True),
        ("manifest.json", "application/json", False, False),
        ("assets/main-1a2b.js", "text/javascript", True, True),
        ("runtime/3c4d.bin", "application/octet-stream", True, False),
    ],
)
def test_a_file_has_its_type_and_caching_and_is_compressed_if_that_helps(server, name, kind, lasts, packed):
    content, takes_gzip = FILES[name or "index.html"], {"Accept-Encoding": "gzip, br"}
    _, headers, body = server.request(f"/pocket/{name}", headers=takes_gzip)
    assert (headers.get_content_type(), "content-encoding" in headers) == (kind, packed)
    assert headers["cache-control"].endswith("immutable" if lasts else "no-cache")
    assert (gzip.decompress(body) if packed else body) == server.request(f"/pocket/{name}")[2] == content
    assert server.request(f"/pocket/{name}", headers=takes_gzip | {"If-None-Match": headers["etag"]})[0] == 304


def test_its_address_works_without_the_slash(server):
    assert server.request("/pocket")[2] == FILES["index.html"]


@pytest.mark.parametrize(
    "name",
    ["../private.txt", "%2e%2e/private.txt", "..%5cprivate.txt", "link.txt", ".hidden", "assets", "runtime/0.bin"],
)
def test_nothing_but_the_sites_files_is_served(server, name):
    assert server.request(f"/pocket/{name}")[0] == 404


def test_only_the_sites_workers_may_start_python(server):
    def policies(path):
        return server.request(path)[1].get_all("content-security-policy")

    (worker,) = policies("/pocket/assets/main-1a2b.js")
    assert worker.endswith("; script-src 'self' blob: 'wasm-unsafe-eval'")
    for (policy,) in map(policies, ["/", "/pocket/", "/healthz"]):
        assert policy.startswith("default-src 'self';")
        assert "script-src" not in policy


def test_the_front_page_is_told_of_a_site_only_if_there_is_one(server, tmp_path):
    assert b"pocket-site" in server.request("/")[2]
    with Inside(with_client(tmp_path)) as plain:
        assert plain.request("/")[2] == b"<head></head>"
        assert plain.request("/pocket/")[0] == 404


def test_a_folder_that_is_no_built_site_is_refused_with_what_to_do(tmp_path):
    with pytest.raises(CannotServe, match=r"Cannot read .*nowhere.*make site"):
        PocketSite(tmp_path / "nowhere")
    shutil.rmtree(made_up_site(tmp_path) / "runtime")
    with pytest.raises(CannotServe, match=r"has no runtime.*make site"):
        PocketSite(tmp_path / "site")
