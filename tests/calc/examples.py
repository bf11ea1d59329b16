"""A good call of every function, taken from its example in the catalog."""

import re
from functools import cache

from catalog import functions

TOKEN = re.compile(r'"[^"]*"|.')


def _arguments(text):
    """Splits what follows a function's opening bracket, up to the bracket that closes it."""
    arguments, depth = [""], 0
    for token in TOKEN.findall(text):
        depth += (token in "({") - (token in ")}")
        if depth < 0:
            break
        if token == ";" and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += token
    return [] if arguments == [""] else arguments


@cache
def good_arguments():
    """Each function of the build, with the arguments that its example gives it."""
    return {
        name: _arguments(re.search(rf"\b{name}\((.*)", function.example)[1])
        for name, function in functions().items()
    }


def call(name, arguments):
    return f"{name}({';'.join(arguments)})"
