"""Changes to JSON that keep it JSON, and so get past the syntax to the checks behind it."""

import json

ODDITIES = [
    *(-1, 0, 1, 2, 3, 7, 99, 2**31, 2**62, 10**30, 0.5, 1e300, True, None),
    *(
        "",
        " ",
        "\0",
        "\ud800",
        "\n",
        "²",
        "9" * 5000,
        "1",
        "red-1",
        "most-1",
        "pink",
        "cut",
        "jokers",
        "over",
    ),
    *([], [0], [[]], [None], {}),
]


def places(node):
    if isinstance(node, dict | list):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield node, key
            yield from places(value)


def spoiled(data, rng):
    """One value changed, in the whole or in one line of it. None if that is not JSON."""
    lines = [data] if data[:1] in b"[{" else data.split(b"\n")
    at = rng.randrange(len(lines))
    try:
        found = list(places(document := json.loads(lines[at])))
        node, key = rng.choice(found)
    except (ValueError, IndexError, RecursionError):
        return None
    other, other_key = rng.choice(found)
    value, odd = node[key], rng.choice(ODDITIES)
    choices = [odd, odd, json.loads(json.dumps(other[other_key]))]
    if isinstance(value, str):
        choices.append(f"{value.rpartition(' ')[0]} {odd}")
    if isinstance(value, list):
        choices += [value * 2, value[:-1], value[: len(value) // 2]]
    node[key] = rng.choice(choices)
    if rng.random() < 0.1:
        del node[key]
    lines[at] = json.dumps(document).encode()
    return b"\n".join(lines)
