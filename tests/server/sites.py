"""A folder in the shape of a built pocket site."""

import random

FILES = {
    "index.html": b"<p>the pocket site</p>" * 20,
    "service-worker.js": b"keep();" * 100,
    "manifest.json": b"{}",
    "assets/main-1a2b.js": b"play();" * 100,
    "runtime/3c4d.bin": random.Random(0).randbytes(2000),
}


def made_up_site(folder):
    for name, content in FILES.items():
        (folder / "site" / name).parent.mkdir(exist_ok=True)
        (folder / "site" / name).write_bytes(content)
    return folder / "site"
