"""Made-up network adapters: nothing here listens or connects."""

import ifaddr
import pytest

from sixes.web.addresses import describe_reach, lan_url


def plug_in(monkeypatch, **addresses):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"vboxnet0": "192.168.56.1", "en0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "10.8.0.2", "wlan0": "192.168.0.9", "tailscale0": "100.64.0.3"}, "192.168.0.9"),
        ({"eth0": ("fe80::1", 0, 0), "wlan0": "172.20.10.2"}, "172.20.10.2"),
    ],
)
def test_phones_are_sent_to_the_home_network(monkeypatch, addresses, chosen):
    plug_in(monkeypatch, **addresses)
    assert lan_url("0.0.0.0", 6336) == f"http://{chosen}:6336"
    said = str(describe_reach("0.0.0.0", lan_url("0.0.0.0", 6336)))
    assert "home network" in said and said.endswith(f"http://{chosen}:6336")


def test_with_no_network_it_says_what_to_do(monkeypatch):
    plug_in(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
    assert "join the Wi-Fi" in str(describe_reach("0.0.0.0", lan_url("0.0.0.0", 6336)))


def test_a_named_address_is_the_one_given_out(monkeypatch):
    plug_in(monkeypatch, wlan0="192.168.1.20")
    assert lan_url("10.0.0.7", 80) == "http://10.0.0.7:80"
    assert lan_url("fd00::7", 80) == "http://[fd00::7]:80"
    for host in ("127.0.0.1", "localhost", "::1"):
        assert lan_url(host, 80) is None
        assert str(describe_reach(host, None)) == "Only this computer can reach it."
