"""`dorehami serve --open`."""

import threading


def open_host_page(host: str, port: int, operator_key: str) -> None:
    """In the browser of this computer, where a server listens on this address."""
    import webbrowser

    from dorehami.server.addresses import own_address, url_of

    url = f"{url_of(own_address(host), port)}/host#key={operator_key}"
    # Some browsers are waited for until they are closed, and the server must answer them meanwhile.
    threading.Thread(target=webbrowser.open, args=(url,), name="browser", daemon=True).start()
