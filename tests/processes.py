"""Running splitgui commands in the background, and ending whichever are left."""

import json
import os
import subprocess
import time

from tests.support import ROOT, SPLITGUI


class Processes:
    def __init__(self):
        self._started = []

    def start(self, *arguments, prefix=(), source=ROOT, **variables):
        command = [*prefix, *SPLITGUI, *map(str, arguments), "--json"]
        pipe = subprocess.PIPE
        child = subprocess.Popen(command, stdout=pipe, stderr=pipe, cwd=source, env=os.environ | variables)
        self._started.append(child)
        return child

    def __enter__(self):
        return self

    def __exit__(self, *problem):
        for child in self._started:
            child.kill()
            child.wait()
            child.stdout.close()
            child.stderr.close()


def port_of(server):
    line = server.stdout.readline()
    assert line, server.stderr.read()
    return json.loads(line)["port"]


def output(child):
    """Its lines of JSON, once it has ended well."""
    out, errors = child.communicate(timeout=80)
    assert (child.returncode, errors.decode()) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def steps_in(path):
    try:
        return json.loads(path.read_bytes())["steps"]
    except (FileNotFoundError, PermissionError):  # On Windows, while it is being replaced.
        return []


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result
