"""Settings and strategies for fuzzing. `FUZZ_EXAMPLES=5000` makes a long run, seeded afresh."""

import copy
import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

_LONG = int(os.environ.get("FUZZ_EXAMPLES", 0))

fuzz = settings(
    max_examples=_LONG or 40,
    derandomize=not _LONG,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

ODD_WORDS = (
    "",
    " ",
    "...",
    "0",
    "-1",
    "²",
    "٣",
    "１",
    "9" * 30,
    "\x00",
    "\ud800",
    "{ $x }",
    "@here",
)
words = st.sampled_from(ODD_WORDS) | st.text(max_size=8)
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9) | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2),
    max_leaves=4,
)


def _places(value, path=()):
    """(path, container, key) of every value inside a JSON document."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            here = (*path, key if isinstance(key, str) and not key.isdigit() else "*")
            yield here, value, key
            yield from _places(value[key], here)


@st.composite
def damaged(draw, documents):
    """One of some good documents with a few values dropped, doubled, borrowed or spoilt.

    Most borrow what another document has at that place, which gets past the first checks.
    """
    document = copy.deepcopy(draw(st.sampled_from(documents)))
    for _ in range(draw(st.integers(1, 3))):
        if not (places := list(_places(document))):
            break
        # By kind of place first, or the long decks would get nearly all of the attention.
        path = draw(st.sampled_from([*dict.fromkeys(place[0] for place in places)]))
        _, container, key = draw(st.sampled_from([place for place in places if place[0] == path]))
        donor = list(_places(draw(st.sampled_from(documents))))
        alike = [values[each] for where, values, each in donor if where == path] or [None]
        match draw(st.sampled_from(["borrow", "borrow", "nudge", "drop", "double", "mix", "junk"])):
            case "borrow":
                container[key] = copy.deepcopy(draw(st.sampled_from(alike)))
            case "nudge" if type(container[key]) is int:
                container[key] += draw(st.integers(-3, 3))
            case "drop":
                del container[key]
            case "double" if isinstance(container, list):
                container.append(copy.deepcopy(container[key]))
            case "mix":
                _, values, each = draw(st.sampled_from(donor))
                container[key] = copy.deepcopy(values[each])
            case _:
                container[key] = draw(junk)
    return document
