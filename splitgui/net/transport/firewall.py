"""Letting the local network through the Windows firewall. The installer does the same."""

import contextlib
import os
import sys
from pathlib import PureWindowsPath

import psutil


def can_be_opened() -> bool:
    return sys.platform == "win32"


def let_the_network_in() -> None:
    """Mend the firewall's rules. Windows asks for an administrator first, and a no changes nothing."""
    if sys.platform == "win32":
        system = PureWindowsPath(os.environ["SYSTEMROOT"], "System32")
        with contextlib.suppress(OSError):
            os.startfile(system / "cmd.exe", "runas", commands(system, psutil.Process().exe()), show_cmd=0)


def commands(system: PureWindowsPath, program: str) -> str:
    """The arguments for cmd.exe. A cancelled prompt leaves rules that block, which beat any that allows."""
    netsh, rules = f'"{system / "netsh.exe"}" advfirewall firewall', f'dir=in program="{program}"'
    allow = "action=allow profile=private,public remoteip=localsubnet"
    return f'/d /s /c "{netsh} delete rule name=all {rules} & {netsh} add rule name=splitgui {rules} {allow}"'
