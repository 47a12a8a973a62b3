from ipaddress import ip_network

import pytest

from dorehami.hosting import limits
from dorehami.hosting.allowance import Allowance
from dorehami.protocol.refusals import Refusal
from dorehami.server.visitors import Visitor, Visitors

PROXY, STRANGER = "10.0.0.2", "198.51.100.7"


def visitors(public_url=None):
    return Visitors([ip_network("10.0.0.0/24")], public_url)


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        (STRANGER, "203.0.113.1", STRANGER),
        (PROXY, "203.0.113.1", "203.0.113.1"),
        (PROXY, "203.0.113.9, 203.0.113.1, 10.0.0.3", "203.0.113.1"),
        (f"::ffff:{PROXY}", "203.0.113.1:4711", "203.0.113.1"),
        (PROXY, "[2001:db8::1]:4711", "2001:db8::1"),
        (PROXY, "203.0.113.9, unknown", PROXY),
        (PROXY, "", PROXY),
    ],
)
def test_only_a_trusted_proxy_says_whose_request_it_is(peer, forwarded, address):
    assert str(visitors().address(peer, {"x-forwarded-for": forwarded})) == address


def test_one_ipv6_subscriber_is_one_visitor():
    known = visitors()
    assert known.who("2001:db8::1", {}) is known.who("2001:db8::ffff:2", {})
    assert known.who("2001:db8::1", {}) is not known.who("2001:db8:0:1::1", {})


def test_the_addresses_seen_longest_ago_are_forgotten(monkeypatch):
    monkeypatch.setattr(limits, "ADDRESSES_REMEMBERED", 2)
    known = visitors()
    first, second, _, _ = [known.who(f"203.0.113.{number}", {}) for number in (1, 2, 1, 3)]
    assert known.who("203.0.113.1", {}) is first
    assert known.who("203.0.113.2", {}) is not second


@pytest.mark.parametrize(
    ("peer", "headers"),
    [
        (STRANGER, {"host": "192.168.1.5:8000"}),
        (STRANGER, {"host": "192.168.1.5:8000", "origin": "http://192.168.1.5:8000"}),
        (STRANGER, {"host": "[fd00::1]:8000", "origin": "http://[fd00::1]:8000"}),
        (PROXY, {"host": "Cards.Example:443", "origin": "https://cards.example"}),
        (PROXY, {"host": "cards.example", "origin": "https://cards.example:8443", "x-forwarded-for": STRANGER}),
        (PROXY, {"host": "backend", "x-forwarded-host": "cards.example", "origin": "https://cards.example"}),
        (STRANGER, {"host": "backend", "origin": "https://public.example"}),
    ],
)
def test_a_page_may_use_the_server_that_it_came_from(peer, headers):
    assert visitors("https://public.example").check_origin(peer, headers) is None


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "cards.example", "origin": "https://cards.example.org"},
        {"host": "cards.example", "origin": "https://cards.example:8443"},
        {"host": "cards.example", "origin": "https://other.example", "x-forwarded-host": "other.example"},
        {"host": "", "origin": "null"},
        {"host": "[", "origin": "http://["},
    ],
)
def test_no_other_page_may(headers):
    with pytest.raises(Refusal, match="may not use"):
        visitors().check_origin(STRANGER, headers)


def test_an_allowance_fills_again_but_never_past_its_burst():
    allowance = Allowance(limits.Rate(2, 0.5))
    assert [allowance.take(now) for now in (0, 0, 1, 2, 2)] == [True, True, False, True, False]
    assert [allowance.take(1000) for _ in range(3)] == [True, True, False]


def test_guesses_do_not_make_an_address_forget_its_tables(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(1000, 0))
    visitor = Visitor()
    visitor.found("482913")
    assert sum(visitor.may_ask_for(f"{number:06}") for number in range(2000)) == 1000
    assert visitor.may_ask_for("482913")
