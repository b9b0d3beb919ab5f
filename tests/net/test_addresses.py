import contextlib

import ifaddr
import pytest

from splitgui.net.transport import links
from splitgui.net.transport.addresses import DEFAULT_PORT, parse_endpoint
from splitgui.net.transport.interfaces import interfaces, on_a_network
from splitgui.text import Refusal


@pytest.mark.parametrize(
    ("text", "host", "port"),
    [
        ("192.168.1.20", "192.168.1.20", None),
        ("\u200e 192.168.1.20 : 5000\r\n", "192.168.1.20", 5000),
        ("192.168.1.20 5000", "192.168.1.20", 5000),
        ("192,168,001,020.", "192.168.1.20", None),
        ("192. 168. 1. 20", "192.168.1.20", None),
        ("“http://192.168.1.20:5000/”", "192.168.1.20", 5000),
        ("１９２.１６８.１.２０：５０００", "192.168.1.20", 5000),
        ("Mums-Laptop.local.", "mums-laptop.local", None),
        ("laptop:5000", "laptop", 5000),
        ("FD00::1", "fd00::1", None),
        ("[fd00::1]", "fd00::1", None),
        ("[fd00::1]:5000", "fd00::1", 5000),
        ("::1", "::1", None),
        ("fe80::1%Eth0", "fe80::1%Eth0", None),
    ],
)
def test_an_address_as_people_paste_it(text, host, port):
    endpoint = parse_endpoint(text)
    assert endpoint == (host, port or DEFAULT_PORT)
    assert parse_endpoint(str(endpoint)) == parse_endpoint(endpoint.short) == endpoint


@pytest.mark.parametrize(
    "text", ["", "192.168.1", "192.168.1.256", "a b c", "a..b", "[::1", "a\0b", "x" * 500, ":5000"]
)
def test_what_is_no_address_is_refused_with_an_example(text):
    with pytest.raises(Refusal, match=r"is not an address|is not a port"):
        parse_endpoint(text)


@pytest.mark.parametrize("port", ["0", "65536", "http", "٣"])
def test_a_bad_port_is_named(port):
    with pytest.raises(Refusal, match="is not a port"):
        parse_endpoint(f"laptop:{port}")


def test_splitgui_interfaces_restricts_and_is_checked(monkeypatch):
    assert [str(each.address) for each in interfaces()] == ["127.0.0.1"]
    monkeypatch.setenv("SPLITGUI_INTERFACES", "eth0")
    with pytest.raises(Refusal, match="must list IP addresses"):
        interfaces()


@pytest.mark.parametrize(
    ("adapters", "found", "connected"),
    [
        ({"lo0": ["127.0.0.1", ("::1", 0, 0), ("fe80::1", 0, 1)]}, ["127.0.0.1"], False),
        ({"Loopback": ["127.0.0.1"], "Bluetooth": ["169.254.3.4"]}, ["169.254.3.4"], False),
        ({"Bluetooth": ["169.254.3.4"], "Wi-Fi": ["192.168.1.5"]}, ["192.168.1.5", "169.254.3.4"], True),
    ],
    ids=["a Mac without a network", "Windows without a network", "Windows at home"],
)
def test_idle_adapters_are_no_network(monkeypatch, adapters, found, connected):
    listed = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n) for ip in ips], 1) for n, ips in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(links, "is_ready", lambda address: True)
    monkeypatch.setattr(links, "default_route_addresses", set)
    monkeypatch.setattr(links, "addresses_without_a_link", set)
    monkeypatch.delenv("SPLITGUI_INTERFACES")
    assert ([str(each.address) for each in interfaces()], on_a_network(interfaces())) == (found, connected)


@pytest.mark.parametrize("stray", ["\0", "\x1b", "]", "[", "é", "%", ":", "\udcff"])
def test_the_adapter_of_a_link_local_address_is_a_plain_name(stray):
    with pytest.raises(Refusal, match="is not an address"):
        parse_endpoint(f"[fe80::1%et{stray}h0]:1")


def test_a_name_with_any_capital_reads_back_as_it_is_shown():
    accepted = {}
    for capital in filter(str.isupper, map(chr, range(0x20000))):
        with contextlib.suppress(Refusal):
            accepted[capital] = parse_endpoint(f"a{capital}")
    assert accepted.keys() >= set("AËЖİΣ")
    assert [each for each in accepted.values() if parse_endpoint(str(each)) != each] == []
