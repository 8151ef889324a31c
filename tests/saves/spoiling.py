"""Ways to spoil a file, as hypothesis strategies."""

import copy
import json

from hypothesis import strategies as st

scalars = st.none() | st.booleans() | st.integers(-(2**70), 2**70) | st.floats() | st.text(max_size=80)
values = st.recursive(
    scalars | st.integers(0, 4) | st.sampled_from(["tea", "ledger", "srolline-cafe"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=5), inner, max_size=5),
    max_leaves=6,
)
SPLINTERS = [
    *(b"\0", b"\xff", b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\xef\xbb\xbf", b"\r", b"\x1b"),
    *(b'"', b"\\", b"\\u0000", b"\\ud800", b"\\udc00", b"\\u12", b"\\ud83d\\ude00", b"\\ud83d\\u0041"),
    *(b"e999", b"e-999", b"e+99999999999", b"9" * 600, b"-", b".", b"e", b"[" * 40, b"}", b",", b"null"),
]


def places(value):
    """Every container in a document, with each of its keys."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    return [place for key in keys for place in [(value, key), *places(value[key])]]


@st.composite
def reshaped(draw, documents):
    """Still JSON, with one value replaced, removed or added."""
    document = copy.deepcopy(draw(st.sampled_from(documents)))
    everywhere = places(document)
    container, key = everywhere[draw(st.integers(0, len(everywhere) - 1))]
    match draw(st.sampled_from(["replace", "replace", "remove", "add"])):
        case "remove":
            del container[key]
        case "add" if isinstance(container, dict):
            container[draw(st.text(max_size=5))] = draw(values)
        case _:
            container[key] = draw(values)
    return document


@st.composite
def garbled(draw, documents):
    """A stretch of the bytes is replaced, or the rest is cut off."""
    contents = encoded(draw(st.sampled_from(documents)))
    start = draw(st.integers(0, len(contents)))
    end = start + draw(st.sampled_from([0, 0, 1, 2, 9, len(contents)]))
    return contents[:start] + draw(st.sampled_from(SPLINTERS) | st.binary(max_size=4)) + contents[end:]


def encoded(document):
    return json.dumps(document, ensure_ascii=False).encode()
