"""Reports the calls of a learner's program to the host, through sys.monitoring."""

import ast
import builtins
import inspect
import re
import reprlib
import sys
import types
from sys import monitoring

FILE = "program.py"
KEEP = "__lab_keep__"
TOOL = monitoring.DEBUGGER_ID
EVENTS = monitoring.events
WATCHED = EVENTS.PY_START | EVENTS.PY_RETURN | EVENTS.PY_UNWIND
PLAIN = (int, float, str, bool, type(None))

monitoring.use_tool_id(TOOL, "lab")
brief = reprlib.Repr(maxlevel=2, maxlist=4, fillvalue="…")


class Halt(BaseException):
    """The host has ended the run."""


def current_line(frame):
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return (frame.f_lineno or 0) if frame else 0


def preview_value(value):
    """Never calls the learner's own __repr__, which could change the run."""
    kind = type(value)
    if kind is int and value.bit_length() > 400:
        return "…"
    if kind in PLAIN:
        return str(value)[:80]
    if kind in (list, tuple):
        flat = len(value) < 7 and all(type(item) in PLAIN for item in value)
        return brief.repr(value) if flat else "[…]"
    if kind is types.FunctionType:
        return value.__name__
    fields = getattr(value, "__dict__", {})
    name = fields.get("name", fields.get("_name_"))
    return name if type(name) is str else kind.__name__


def is_function(code):
    return code.co_filename == FILE and code.co_flags & inspect.CO_OPTIMIZED and code.co_name != "<genexpr>"


def shown_parameters(code, values):
    """`self` is left out, unless it is one of several objects of its class, as a peg is."""
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    if names and names[0] in ("self", "cls") and all(type(values[name]) is not type(values[names[0]]) for name in names[1:]):
        return names[1:]
    return names


class KeepMarker(ast.NodeTransformer):
    """Puts a call of KEEP before each statement of a function that looks as if it stores something."""

    def __init__(self, keeping):
        self.keeping = keeping
        self.functions = 0

    def visit(self, node):
        if isinstance(node, (ast.Expr, ast.Assign, ast.AugAssign, ast.Return)):
            if not self.functions or not re.search(self.keeping, ast.unparse(node)):
                return node
            mark = ast.Expr(ast.Call(ast.Name(KEEP), [ast.Constant(node.lineno)]))
            return [ast.fix_missing_locations(ast.copy_location(mark, node)), node]
        is_function = isinstance(node, ast.FunctionDef)
        self.functions += is_function
        self.generic_visit(node)
        self.functions -= is_function
        return node


class Tracer:
    def __init__(self, host, on_overflow):
        self.host = host
        self.enter, self.leave = host.enter, host.leave
        self.on_overflow = on_overflow
        self.frames = []

    def start(self):
        for event, callback in {
            EVENTS.PY_START: self.on_start,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_UNWIND: self.on_unwind,
        }.items():
            monitoring.register_callback(TOOL, event, callback)
        setattr(builtins, KEEP, self.host.keep)
        monitoring.restart_events()
        monitoring.set_events(TOOL, WATCHED)

    def stop(self):
        setattr(builtins, KEEP, int)  # The quickest function that does no harm.
        monitoring.set_events(TOOL, 0)

    def on_start(self, code, _offset):
        if not is_function(code):
            return monitoring.DISABLE
        frame = sys._getframe(1)
        values = frame.f_locals
        args = ""
        for name in shown_parameters(code, values):
            value = values[name]
            args += f"{name}\x1f{preview_value(value)}\x1f{'' if type(value) in PLAIN else id(value)}\x1f"
        self.frames.append(frame)
        name = code.co_name.strip("<>")
        if not self.enter(name, current_line(frame.f_back), code.co_firstlineno, args):
            self.stop()
            if self.host.over():
                raise Halt
            self.on_overflow()

    def close(self, frame, returned, result):
        # A generator that was left half-way is still on the list, above its consumer.
        while self.frames and (self.frames[-1] is frame or frame in self.frames):
            own = self.frames.pop() is frame
            self.leave(returned, frame.f_lineno or 0, result if own else None)

    def on_return(self, code, _offset, value):
        if not is_function(code):
            return monitoring.DISABLE
        self.close(sys._getframe(1), True, None if value is None else preview_value(value))

    def on_unwind(self, code, _offset, _error):
        if is_function(code):
            self.close(sys._getframe(1), False, None)
