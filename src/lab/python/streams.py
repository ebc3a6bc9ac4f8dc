"""Standard streams that lead to the host."""

import io
import sys

from lab_tracer import Halt, current_line


class Source(io.RawIOBase):
    def __init__(self, read):
        self.fetch = read
        self.data = None

    def readable(self):
        return True

    def readinto(self, buffer):
        if self.data is None:
            self.data = io.BytesIO(self.fetch().encode())
        return self.data.readinto(buffer)


class Sink(io.RawIOBase):
    def __init__(self, send):
        self.send = send

    def writable(self):
        return True

    def write(self, data):
        if not self.send(str(data, "utf-8", "replace"), current_line(sys._getframe())):
            raise Halt
        return len(data)


def reader(host):
    return io.TextIOWrapper(io.BufferedReader(Source(host.read)), "utf-8")


def writer(send, at_once):
    return io.TextIOWrapper(Sink(send), "utf-8", "replace", write_through=at_once)


def print_whole(*values, sep=None, end=None, file=None, flush=False):
    """As print, but in one write where that makes one for each value and each space."""
    text = (" " if sep is None else sep).join(map(str, values))
    (sys.stdout if file is None else file).write(text + ("\n" if end is None else end))
