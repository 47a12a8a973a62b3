"""Firefox, which speaks WebDriver BiDi itself and so needs no driver."""

import base64
import itertools
import json
import re
import shutil
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.browser.engines.programs import home_in, running
from tests.browser.phones import PHONE
from tests.servers import PATIENCE, wait_until

# Firefox turns off more of its own calls home when it is driven, but only once it has started.
_NO_CALLS_HOME = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "browser.startup.page": 0,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.security.https_first": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "telemetry.fog.test.localhost_port": -1,
    "toolkit.telemetry.server": "data:,",
}


def _preferences(proxy):
    return _NO_CALLS_HOME | {
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": proxy.port,
        "network.proxy.socks5_remote_dns": True,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "ui.useOverlayScrollbars": 1,
    }


@contextmanager
def firefox(folder, proxy):
    profile, log = folder / "profile", folder / "firefox.log"
    profile.mkdir()
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _preferences(proxy).items()]
    (profile / "user.js").write_text("".join(lines), encoding="utf-8")
    program = "firefox" if shutil.which("firefox") else "firefox-esr"
    command = [program, "--headless", "--no-remote", "--profile", str(profile), "--remote-debugging-port", "0"]
    # Without the first of these, a released Firefox ignores `services.settings.server`.
    env = home_in(folder) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    with running(command, log, env):
        address = wait_until(lambda: re.search(rb"BiDi listening on (ws://\S+)\n", log.read_bytes()), "Firefox")[1]
        with connect(
            f"{address.decode()}/session", proxy=None, max_size=None, open_timeout=PATIENCE, ping_interval=None
        ) as socket:
            yield Firefox(socket)


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._errors = []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("browsingContext.setViewport", context=self._tab, viewport={"width": PHONE[0], "height": PHONE[1]})

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        expression = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        answer = self._ask("script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def tap(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._ask(
            "input.performActions", context=self._tab, actions=[{"type": "pointer", "id": "hand", "actions": steps}]
        )

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])

    def take_errors(self):
        """What pages have thrown or logged as an error since the last call."""
        self.evaluate("() => null")  # Events arrive only while an answer is awaited.
        errors, self._errors = self._errors, []
        return errors

    def _ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message.get("method") == "log.entryAdded" and message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]
