"""Runs one program as `python program.py` would. `host` is in run.ts."""

import ast
import atexit
import builtins
import contextlib
import gc
import os
import signal
import sys
import threading
import time
import traceback
import types

import lab_streams as streams
from lab_driver import drive, keep_last_value
from lab_tracer import FILE, Halt, KeepMarker, Tracer, current_line

HARNESS_FRAMES = 30
set_recursion_limit = sys.setrecursionlimit

# The lab's limit stands, and there is one thread: programs ask for more only to get a deep stack.
sys.setrecursionlimit = threading.stack_size = lambda *_: None
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda *_: None
# A pause between moves would only use up the run's time.
time.sleep = lambda _: None
# Programs use the shell to clear the screen, or to wait for a key.
os.system = lambda _: 0


def summary(error):
    """With Python's "Did you mean", and without Pyodide's notes on installing packages."""
    described = traceback.TracebackException.from_exception(error)
    described.__notes__ = None
    return list(described.format_exception_only())[-1].strip()


def report(host, error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = lines[-1] if lines else 0
    if isinstance(error, SystemExit):
        host.exit(str(error.code or ""))
    elif isinstance(error, (MemoryError, RecursionError)):
        host.exceed("memory" if isinstance(error, MemoryError) else "depth", line)
    elif not isinstance(error, Halt):
        host.fail("runtime-error", summary(error), line)


def run(host, source, traced, keeping, depth):
    def on_interrupt(_signal, frame):
        line = current_line(frame)
        if line and not host.tick(line):
            raise Halt

    signal.signal(signal.SIGINT, on_interrupt)
    try:
        tree = ast.parse(source, FILE)
        keep_last_value(tree)
        if traced:
            KeepMarker(keeping).visit(tree)
        code = compile(tree, FILE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        host.fail("compile-error", message, getattr(error, "lineno", None) or 0)
        return

    before = [(vars(module), dict(vars(module))) for module in (builtins, os, sys)]
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    stdin = sys.stdin = sys.__stdin__ = streams.reader(host)
    stdout = sys.stdout = sys.__stdout__ = streams.writer(host.write, 1, traced)
    sys.stderr = streams.writer(host.writeError, 2, True)
    streams.connect_descriptors(stdin, stdout)
    sys.argv = [FILE]
    open_file = open

    def open_stream(file, mode="r", *args, **options):
        stream = {0: stdin, "/dev/stdin": stdin, 1: stdout}.get(file)
        # As in `sys.stdin = open("input.txt")`, left in from a test on the learner's own computer.
        if "r" in mode and str(file).endswith((".txt", ".in")) and not os.path.exists(file):
            stream = stdin
        if not stream:
            return open_file(file, mode, *args, **options)
        return stream.buffer if "b" in mode else stream

    def flush():
        for stream in (sys.stdout, stdout):
            with contextlib.suppress(Halt, ValueError, AttributeError):
                stream.flush()

    builtins.open = open_stream
    builtins.print = streams.print_whole
    tracer = Tracer(host, lambda: stdout.reconfigure(write_through=False))
    set_recursion_limit(depth + HARNESS_FRAMES)
    failure = None
    try:
        if traced:
            tracer.start()
        try:
            exec(code, vars(program))
        finally:
            atexit._run_exitfuncs()
        flush()
        if host.silent():
            drive(host, tree, vars(program))
    except BaseException as error:
        failure = error
    tracer.stop()
    flush()
    for names, values in before:
        names.update(values)
    set_recursion_limit(1000)
    if failure:
        report(host, failure)
    host.exit("")
    vars(program).clear()
    gc.collect(1)
