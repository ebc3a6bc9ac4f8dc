"""Gets the moves out of a program that prints nothing."""

import ast
import json
import types

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LAST_VALUE = "__last_value__"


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


def keep_last_value(tree):
    """As a notebook does, keeps the value of a call that ends the program."""
    match tree.body:
        case [*_, ast.Expr(ast.Call() as call) as last]:
            kept = ast.Assign([ast.Name(LAST_VALUE, ast.Store())], call)
            tree.body[-1] = ast.fix_missing_locations(ast.copy_location(kept, last))


def built_lists(tree, scope):
    """The variables that were given an empty list or a call's result, and now hold more than numbers."""
    statements = [inner for node in tree.body for inner in (node.body if isinstance(node, ast.If) else [node])]
    for node in reversed(statements):
        match node:
            case ast.Assign([ast.Name(name)], ast.List([]) | ast.Call()):
                value = scope.get(name)
                if isinstance(value, list) and value and isinstance(value[0], (list, tuple, dict, str)):
                    yield ast.unparse(node.value) if name == LAST_VALUE else name, value


def show(result):
    if isinstance(result, types.GeneratorType):
        result = list(result)
    if isinstance(result, list) and result and isinstance(result[0], str):
        result = "\n".join(map(str, result))
    if result is not None:
        print(result)


def drive(host, tree, scope):
    """Calls the function that nothing called, or else prints the list that the program built."""
    if call := host.driver(outline(tree)):
        owner, name, values = json.loads(call)
        result = (getattr(scope[owner](), name) if owner else scope[name])(*values)
        show(next((value for value in values if isinstance(value, list)), None) if result is None else result)
    elif built := next(built_lists(tree, scope), None):
        host.reveal(built[0])
        show(built[1])
