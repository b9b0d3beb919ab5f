"""A phone without a browser, which sends what a test tells it to."""

import contextlib
import json
import queue
import threading
import time
import zlib
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from tests.support import ROOT

SCREEN = "width=390&height=700&ratio=2"


def serve(processes, game, *options, source=ROOT):
    """The process, and what its QR code holds."""
    host = processes.start("serve", game, "--phones", "--port", 0, *options, source=source)
    line = host.stdout.readline()
    assert line, host.stderr.read()
    return host, json.loads(line)["phone_url"]


class PlainPhone:
    def __init__(self, url):
        self.address, self.code = urlsplit(url).netloc, urlsplit(url).path[1:]
        self.headers = {"Origin": f"http://{self.address}"}
        self.news = queue.Queue()
        self.streamed = 0

    def open(self, path, body=None, **headers):
        connection = HTTPConnection(self.address, timeout=30)
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        connection.request(
            "POST" if data else "GET", path, data, self.headers | headers | {"Connection": "close"}
        )
        return connection.getresponse()

    def ask(self, path, body=None, **headers):
        """The status and the bytes."""
        with self.open(path, body, **headers) as response:
            if cookie := response.getheader("Set-Cookie"):
                self.headers["Cookie"] = cookie.partition(";")[0]
            return response.status, response.read()

    def act(self, kind, **fields):
        return self.ask("/act", {"type": kind, **fields})[0]

    def listen(self):
        self.news = news = queue.Queue()

        def read(stream):
            unpack = zlib.decompressobj(31).decompress if stream.getheader("Content-Encoding") else bytes
            rest = b""
            with stream, contextlib.suppress(OSError, HTTPException):
                while data := stream.read1():
                    self.streamed += len(data)
                    *events, rest = (rest + unpack(data)).split(b"\n\n")
                    for event in map(json.loads, (each.removeprefix(b"data: ") for each in events)):
                        news.put(event | {"came": time.perf_counter()})
                        if event.get("closed"):
                            return

        threading.Thread(target=read, args=[self.open(f"/events?{SCREEN}")], daemon=True).start()

    def hear(self, wanted):
        """The next news for which `wanted` holds."""
        while not wanted(news := self.news.get(timeout=30)):
            self.act("alive")
        return news

    def sit(self, name, how="join"):
        self.ask("/knock", {"code": self.code})
        self.listen()
        self.hear(lambda news: news.get("page"))
        self.act("press", action=how, text=name)
        self.hear(lambda news: news.get("corner"))
        return self

    def question(self):
        """The whole scene as it is now, as a phone that wakes is sent it."""
        self.listen()
        return self.hear(lambda news: news.get("scene"))["scene"]
