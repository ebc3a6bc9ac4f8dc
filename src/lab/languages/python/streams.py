"""Standard streams that lead to the host."""

import io
import os
import sys

from lab_tracer import Halt, current_line


class Source(io.RawIOBase):
    def __init__(self, read):
        self.fetch = read
        self.data = None

    def fileno(self):
        return 0

    def readable(self):
        return True

    def readinto(self, buffer):
        if self.data is None:
            self.data = io.BytesIO(self.fetch().encode())
        return self.data.readinto(buffer)


class Sink(io.RawIOBase):
    def __init__(self, send, number):
        self.send = send
        self.number = number

    def fileno(self):
        return self.number

    def writable(self):
        return True

    def write(self, data):
        if not self.send(str(data, "utf-8", "replace"), current_line(sys._getframe())):
            raise Halt
        return len(data)


def reader(host):
    stream = io.TextIOWrapper(io.BufferedReader(Source(host.read)), "utf-8")
    stream.mode = "r"
    return stream


def writer(send, number, at_once):
    stream = io.TextIOWrapper(Sink(send, number), "utf-8", "replace", write_through=at_once)
    stream.mode = "w"
    return stream


def connect_descriptors(stdin, stdout):
    """Leads `os.read(0, …)` and `os.write(1, …)`, which templates for fast input use, to these streams."""
    read, write = os.read, os.write
    source, sink = stdin.buffer, stdout.buffer
    # The size is often that of `os.fstat(0)`, which is 0 here.
    os.read = lambda number, size: source.read(size or -1) if number == 0 else read(number, size)
    os.write = lambda number, data: sink.write(data) if number == 1 else write(number, data)


def print_whole(*values, sep=None, end=None, file=None, flush=False):
    """As print, but in one write where that makes one for each value and each space."""
    text = (" " if sep is None else sep).join(map(str, values))
    (sys.stdout if file is None else file).write(text + ("\n" if end is None else end))
