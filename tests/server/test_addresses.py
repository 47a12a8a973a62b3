import socket
from ipaddress import IPv4Address

import pytest

from dorehami.server.addresses import Interface, best_first, phone_urls


@pytest.mark.parametrize(
    ("networks", "expected"),
    [
        ({"lo": "127.0.0.1"}, []),
        ({"docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlp3s0": "192.168.43.7"}, ["192.168.43.7"]),
        ({"eth0": "192.168.1.9", "wlan0": "172.20.10.2"}, ["172.20.10.2", "192.168.1.9"]),
        ({"wlan0": "192.168.1.9", "ap0": "10.42.0.1"}, ["10.42.0.1", "192.168.1.9"]),
        ({"Wi-Fi": "10.1.1.4", "Local Area Connection* 2": "192.168.137.1"}, ["192.168.137.1", "10.1.1.4"]),
        ({"vEthernet (WSL)": "172.28.0.1", "Ethernet 2": "192.168.56.1", "Ethernet": "10.0.0.5"}, ["10.0.0.5"]),
        ({"en0": "169.254.3.3", "en5": "198.51.100.4", "utun3": "100.64.0.9"}, ["198.51.100.4", "169.254.3.3"]),
        ({"tailscale0": "100.64.0.9"}, ["100.64.0.9"]),
    ],
)
def test_the_network_that_phones_are_likeliest_to_share_comes_first(networks, expected):
    assert best_first(Interface(name, IPv4Address(address)) for name, address in networks.items()) == expected


def test_finding_the_addresses_opens_no_socket_and_looks_up_no_name(monkeypatch):
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.delattr(socket, name)
    assert all(url.endswith(":8000") and "//127." not in url for url in phone_urls("0.0.0.0", 8000))


@pytest.mark.parametrize(
    ("host", "urls"), [("127.0.0.1", []), ("10.0.0.5", ["http://10.0.0.5:80"]), ("fd00::5", ["http://[fd00::5]:80"])]
)
def test_a_server_on_one_address_offers_only_that(host, urls):
    assert phone_urls(host, 80) == urls
