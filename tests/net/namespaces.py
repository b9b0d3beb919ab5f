"""Computers on a network of their own, made of Linux network namespaces. Nothing reaches the real one."""

import contextlib
import ctypes
import secrets
import shutil
import subprocess
from pathlib import Path


class Network:
    """Computer n has the addresses 10.77.0.n and fd77::n, and is plugged into one switch."""

    def __init__(self):
        self._prefix = f"splitgui-{secrets.token_hex(3)}"
        self._made = []

    def obstacle(self):
        """Makes the switch, or says why that cannot be done here."""
        if not shutil.which("ip"):
            return "the ip command is missing"
        try:
            self._add("switch")
            self.ip("switch", "link add bridge0 type bridge mcast_snooping 0", "link set bridge0 up")
        except subprocess.CalledProcessError as error:
            return error.stderr.decode().strip()
        return None

    def add_computer(self, number, ipv4=True, ipv6=True):
        self._add(number)
        self.ip(
            "switch",
            f"link add port{number} type veth peer name eth0 netns {self._name(number)}",
            f"link set port{number} master bridge0 up",
        )
        addresses = [f"addr add 10.77.0.{number}/24 dev eth0"] * ipv4
        addresses += [
            f"addr add fd77::{number}/64 dev eth0 nodad",
            f"addr add fe80::{number}/64 dev eth0 nodad",
        ] * ipv6
        self.ip(number, "link set lo up", "link set eth0 addrgenmode none", *addresses, "link set eth0 up")

    def plug(self, number, plugged):
        """Unplugged, packets vanish and the computer is not told, as on bad Wi-Fi."""
        self.ip("switch", f"link set port{number} {'master bridge0' if plugged else 'nomaster'}")

    def inside(self, number):
        """The words that run a command on that computer."""
        return ["ip", "netns", "exec", self._name(number)]

    @contextlib.contextmanager
    def entered(self, number):
        """Moves this thread to that computer, and with it every thread and process that it starts."""
        set_namespace = ctypes.CDLL(None).setns
        with (
            Path("/proc/thread-self/ns/net").open() as own,
            Path("/run/netns", self._name(number)).open() as other,
        ):
            assert set_namespace(other.fileno(), 0) == 0
            try:
                yield
            finally:
                set_namespace(own.fileno(), 0)

    def ip(self, where, *commands):
        for command in commands:
            subprocess.run(["ip", "-n", self._name(where), *command.split()], check=True, capture_output=True)

    def __enter__(self):
        return self

    def __exit__(self, *problem):
        for name in self._made:
            subprocess.run(["ip", "netns", "delete", name], check=False)

    def _name(self, where):
        return f"{self._prefix}-{where}"

    def _add(self, where):
        subprocess.run(["ip", "netns", "add", self._name(where)], check=True, capture_output=True)
        self._made.append(self._name(where))
