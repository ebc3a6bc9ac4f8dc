"""Runs one program as `python program.py` would. `host` is in run.ts."""

import ast
import builtins
import contextlib
import gc
import json
import re
import sys
import threading
import time
import traceback
import types

import lab_streams as streams
from lab_tracer import FILE, Halt, Tracer

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
HARNESS_FRAMES = 30
set_recursion_limit = sys.setrecursionlimit

# The lab's limit stands, and there is one thread: programs ask for more only to get a deep stack.
sys.setrecursionlimit = threading.stack_size = lambda *_: None
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda *_: None
# A pause between moves would only use up the run's time.
time.sleep = lambda _: None


def mentions(nodes):
    found = (inner for node in nodes for inner in ast.walk(node))
    return [name for node in found if (name := getattr(node, "id", None) or getattr(node, "attr", None))]


def outline(tree):
    """The definitions, and the names used outside them, as driver.ts takes them."""
    definitions, outside = [], []
    for node in tree.body:
        owner = node.name if isinstance(node, ast.ClassDef) else None
        for member in node.body if owner else [node]:
            if not isinstance(member, FUNCTIONS):
                outside += mentions([member])
                continue
            names = [arg.arg for arg in member.args.posonlyargs + member.args.args]
            required = names[: len(names) - len(member.args.defaults)]
            parameters = [name for name in required if name not in ("self", "cls")]
            definitions.append(dict(name=member.name, owner=owner, parameters=parameters, mentions=mentions(member.body)))
    return json.dumps([definitions, outside])


def drive(host, tree, scope):
    call = host.driver(outline(tree))
    if not call:
        return
    owner, name, values = json.loads(call)
    result = (getattr(scope[owner](), name) if owner else scope[name])(*values)
    if result is None:
        result = next((value for value in values if isinstance(value, list)), None)
    if isinstance(result, types.GeneratorType):
        result = list(result)
    if isinstance(result, list) and result and isinstance(result[0], str):
        result = "\n".join(map(str, result))
    if result is not None:
        print(result)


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
    try:
        tree = ast.parse(source, FILE)
        code = compile(tree, FILE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        host.fail("compile-error", message, getattr(error, "lineno", None) or 0)
        return

    before = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    stdin = sys.stdin = sys.__stdin__ = streams.reader(host)
    stdout = sys.stdout = sys.__stdout__ = streams.writer(host.write, traced)
    sys.stderr = streams.writer(host.writeError, True)
    sys.argv = [FILE]
    open_file = open

    def open_stream(file, mode="r", *args, **options):
        stream = {0: stdin, "/dev/stdin": stdin, 1: stdout}.get(file)
        if not stream:
            return open_file(file, mode, *args, **options)
        return stream.buffer if "b" in mode else stream

    def flush():
        for stream in (sys.stdout, stdout):
            with contextlib.suppress(Halt, ValueError, AttributeError):
                stream.flush()

    builtins.open = open_stream
    builtins.print = streams.print_whole
    keeping_lines = {n for n, text in enumerate(source.split("\n"), 1) if re.search(keeping, text)}
    tracer = Tracer(host, keeping_lines, lambda: stdout.reconfigure(write_through=False))
    set_recursion_limit(depth + HARNESS_FRAMES)
    failure = None
    try:
        if traced:
            tracer.start()
        exec(code, vars(program))
        flush()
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
