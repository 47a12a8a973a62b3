"""The parts of pairing: the two codes, the handshake, and the pipe between two phones."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tables import tap
from tests.pocket.handsets import handsets, paste
from tests.servers import wait_until

WEB = Path(__file__).parents[2] / "web"

FINGERPRINT = ":".join(f"{byte:02X}" for byte in range(200, 232))
MDNS_NAME = "0f8e2c1a-77b3-4d5e-9a60-5c1d2e3f4a5b.local"
FIREFOX_SDP = f"""v=0
a=fingerprint:sha-256 {FINGERPRINT}
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
a=candidate:0 1 UDP 2122252543 10.20.30.40 50001 typ host
a=candidate:1 1 UDP 2122187007 fd00:1::a:2 50002 typ host
a=candidate:2 1 UDP 2122121471 192.168.43.7 50003 typ host
a=candidate:3 1 TCP 2105524479 192.168.43.7 9 typ host tcptype active
a=candidate:4 1 UDP 2122121470 fe80::1 50004 typ host
a=candidate:5 1 UDP 2122121469 {MDNS_NAME} 50005 typ host
a=ice-pwd:0123456789abcdef0123456789abcdef
a=ice-ufrag:89abcdef
"""
PEER = {
    "ufrag": "a+/Z",
    "password": "0123456789+/abcdefGHIJKL",
    "fingerprint": "c8" * 32,
    "addresses": [{"kind": "ipv4", "hex": "c0a82b07", "port": 50000}],
}
INVITATION = {"kind": "invitation", "peer": PEER, "table": "482913", "ticket": ""}
REPLY = {"kind": "reply", "peer": PEER, "answers": "c8c8c8"}
WRITTEN = {
    "invitation": "DH1ICGX36ZMNGXNX4OPLX467X5U3OHLZ6GDSBEULZDEMRSGIZDEMRSGIZDEM"
    "RSGIZDEMRSGIZDEMRSGIZDEMRSGIZDECMBKBLA7BVAAAB26MEAXI2K",
    "reply": "DH1RCGX36ZMNGXNX4OPLX467X5U3OHLZ6GDSBEULZDEMRSGIZDEMRSGIZDEM"
    "RSGIZDEMRSGIZDEMRSGIZDEMRSGIZDECMBKBLA7BVBSGIZD5RMI",
}
"""Phones with different versions of the site must read each other's codes, so these never change."""

_LISTEN = """async () => {
  window.pipe?.close();
  window.pipe = await end.linked;
  Object.assign(window, { heard: [], closings: 0 });
  pipe.listen({ received: (text) => heard.push(text), closed: () => closings++ });
}"""

# As Chrome 80 does.
_REFUSE_AN_OFFER_WITH_A_ROLE = """() => {
  const { setRemoteDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.setRemoteDescription = async function (offer) {
    if (!offer.sdp.includes("a=setup:actpass")) throw new Error("Offerer must use actpass.");
    return setRemoteDescription.call(this, offer);
  };
}"""


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parts")
    build = ["npm", "run", "--silent", "build", "--", "--config", "tests/pairing/vite.config.js", "--outDir", folder]
    subprocess.run(build, cwd=WEB, check=True)
    return f"() => {{ {(folder / 'parts.js').read_text(encoding='utf-8')}; window.pairing = pairing }}"


@pytest.fixture(scope="module")
def two(tmp_path_factory, script):
    with handsets(2, tmp_path_factory) as (host, guest), host.wiped(), guest.wiped():
        for phone in (host, guest):
            phone.open().evaluate(script)
        yield host, guest


@pytest.fixture
def page(two):
    return two[0].page


def write(page, code):
    return page.evaluate("(code) => pairing.writeCode(code)", code)


def find(page, text, wanted="invitation"):
    return page.evaluate("([text, wanted]) => pairing.findCode(text, wanted)", [text, wanted])


def link(host, guest, longest=10_000_000):
    """Each page then has its `pipe`, what it has `heard`, and its count of `closings`."""
    offer = host.page.evaluate("async (longest) => (window.end = await pairing.makeOffer(longest)).peer", longest)
    answer = guest.page.evaluate("async (host) => (window.end = await pairing.makeAnswer(host, 1e7)).peer", offer)
    host.page.evaluate("(guest) => end.accept(guest)", answer)
    for phone in (host, guest):
        phone.page.evaluate(_LISTEN)
    return host.page, guest.page


def test_the_codes_are_written_as_they_always_were(page):
    for code in (INVITATION, REPLY):
        assert write(page, code) == WRITTEN[code["kind"]]
        assert find(page, WRITTEN[code["kind"]], code["kind"]) == code


def test_a_description_comes_through_a_code_with_the_addresses_that_another_phone_can_use(page):
    peer = page.evaluate("(sdp) => pairing.peerIn(sdp)", FIREFOX_SDP.replace("\n", "\r\n"))
    code = {**INVITATION, "peer": peer, "table": "9999999999", "ticket": "a-Z_09" * 4}
    assert find(page, write(page, code)) == code
    lines = page.evaluate("(peer) => pairing.describe(peer, 'active')", peer).split("\r\n")
    assert {line for line in FIREFOX_SDP.split("\n") if line.startswith(("a=ice", "a=fingerprint"))} < set(lines)
    assert [line.split()[4:6] for line in lines if line.startswith("a=candidate")] == [
        ["192.168.43.7", "50003"],
        ["10.20.30.40", "50001"],
        ["fd00:0001:0000:0000:0000:0000:000a:0002", "50002"],
        [MDNS_NAME, "50005"],
    ]


def test_a_code_is_found_in_a_link_to_any_site_and_in_whatever_a_chat_makes_of_it(page):
    code = WRITTEN["invitation"]
    earlier = write(page, {**INVITATION, "table": "111111"})
    for text in (
        f"https://elsewhere.example/games/#/join/{code}",
        f"\u200fمینا: بیا \u2066{code[:30]}\r\n {code[30:70]}\u200b{code[70:]}\u2069 زود!",
        f"Here is the code {code.lower()} see you soon",
        f"{earlier}\n{code}\n{WRITTEN['reply']}",
    ):
        assert find(page, text) == INVITATION, text


def test_each_wrong_thing_is_told_from_the_others(page):
    code = WRITTEN["invitation"]
    assert find(page, code, "reply") == "invitation"
    for text, misreading in {
        WRITTEN["reply"]: "reply",
        code[:-2]: "damaged",
        code.replace("DH1I", "DH1R"): "damaged",
        code.replace("DH1", "DH2"): "newer",
        "http://192.168.1.5:8000/t/482913": "server",
        "https://elsewhere.example/#/join": "site",
        "WIFI:S:home;T:WPA;P:secret;;": "unknown",
        "DH1I" * 100_000: "unknown",
        "": "unknown",
    }.items():
        assert find(page, text) == misreading, text[:200]


def test_no_changed_letter_passes_the_checksum(page):
    code = WRITTEN["invitation"]
    # The last letter is partly padding.
    places = range(len("DH1I"), len(code) - 1)
    changed = [code[:at] + other + code[at + 1 :] for at in places for other in "AQ7" if other != code[at]]
    found = page.evaluate("(texts) => texts.map((text) => pairing.findCode(text, 'invitation'))", changed)
    assert found == ["damaged"] * len(changed)


@pytest.mark.parametrize(
    "change",
    [
        {"ufrag": "abc"},
        {"password": "short"},
        {"addresses": []},
        {"addresses": PEER["addresses"] * 7},
        {"addresses": [{"kind": "ipv4", "hex": "7f000001", "port": 50000}]},
        {"addresses": [{"kind": "ipv4", "hex": "e00000fb", "port": 5353}]},
        {"addresses": [{"kind": "ipv4", "hex": "c0a82b07", "port": 53}]},
        {"addresses": [{"kind": "ipv6", "hex": "0" * 31 + "1", "port": 50000}]},
    ],
)
def test_a_code_with_a_good_checksum_is_still_refused_for_what_no_phone_would_say(page, change):
    assert find(page, write(page, {**INVITATION, "peer": PEER | change})) == "damaged"


def test_long_texts_arrive_whole_and_in_order_and_wait_outside_the_browsers_buffer(two):
    host, guest = link(*two)
    texts = "['', '🦋'.repeat(6000), 'x' + '🦋'.repeat(6000), 'ش'.repeat(3e6), 'x'.repeat(5000), 'the end']"
    unsent, buffered = host.evaluate(
        f"() => {{ {texts}.forEach(pipe.send); return [pipe.unsent(), seen.channels.at(-1).bufferedAmount] }}"
    )
    assert buffered < 300_000
    assert unsent > 3e6
    guest.wait_for_function("heard.at(-1) === 'the end'")
    assert guest.evaluate(f"JSON.stringify(heard) === JSON.stringify({texts})")
    assert guest.evaluate("seen.pieces.every((piece) => new Blob([piece]).size < 16384)")
    host.wait_for_function("pipe.unsent() === 0")


@pytest.mark.parametrize(
    "offence",
    [
        "pipe.send('x'.repeat(12001))",
        "seen.channels.at(-1).send(new Uint8Array(3))",
        "seen.channels.at(-1).send('no sign')",
        "dispatchEvent(new Event('pagehide'))",
    ],
)
def test_a_pipe_closes_once_at_each_end_for_a_long_text_or_a_wrong_piece_or_a_page_that_goes(two, offence):
    host, guest = link(*two, longest=12_000)
    guest.evaluate("pipe.send('x'.repeat(12000))")
    host.wait_for_function("heard.length")
    guest.evaluate(f"{offence}; pipe.send('too late')")
    for page in (host, guest):
        page.wait_for_function("closings")
        assert page.evaluate("pipe.close(), pipe.send('more'), closings") == 1
    assert host.evaluate("heard") == ["x" * 12_000]


def test_a_pipe_outlasts_a_short_silence_and_closes_after_a_long_one(two):
    host, guest = link(*two)
    two[1].device.go_out_of_reach()
    host.evaluate("pipe.send('are you there?')")
    host.wait_for_function("seen.connections.at(-1).connectionState === 'disconnected'")
    two[1].device.come_into_reach()
    guest.wait_for_function("heard.length")
    assert host.evaluate("closings") == guest.evaluate("closings") == 0

    two[1].device.go_out_of_reach()
    host.wait_for_function("closings")
    two[1].device.come_into_reach()


def test_a_browser_that_refuses_an_offer_with_a_role_still_leaves_the_handshake_to_the_host(two):
    two[1].page.evaluate(_REFUSE_AN_OFFER_WITH_A_ROLE)
    host, guest = link(*two)
    assert "a=setup:actpass" in guest.evaluate("seen.connections.at(-1).remoteDescription.sdp")
    guest.evaluate("pipe.send('hello')")
    host.wait_for_function("heard[0] === 'hello'")


def test_a_phone_on_no_network_is_told_so_and_makes_a_code_as_soon_as_it_has_one(two):
    page = two[0].page.context.new_page()
    problem, code = page.get_by_test_id("pairing-problem"), page.get_by_test_id("pairing-qr")

    def has_noticed():
        page.goto("about:blank")
        page.goto(f"./#/join/{WRITTEN['invitation']}")
        expect(problem.or_(code)).to_be_visible()
        return problem.count()

    with two[0].device.with_wifi_off():
        wait_until(has_noticed)
        expect(problem).to_contain_text("on no network")
    tap(page, "start-again")
    paste(page, WRITTEN["invitation"])
    expect(code).to_be_visible()
    page.close()
