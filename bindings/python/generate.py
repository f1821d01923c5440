"""Writes the C of the extension module eccel._native, from the public headers.

usage: generate.py OUTPUT
"""

import re
import sys
from pathlib import Path

from cffi import FFI

INCLUDE = Path(__file__).resolve().parents[2] / "include" / "eccel"

# Each comes after those that it includes.
HEADERS = "api status backend curve encoding options point mul msm verify dlog"

WATCH = """
struct watch { void *listener; ...; };
bool keep_watch(void *context, uint64_t done, uint64_t total);
extern "Python" bool enter_python(void *listener, uint64_t done, uint64_t total);
"""


def declarations(header: str) -> str:
    """Drops what cffi cannot parse: attributes, and all directives but plain constants."""
    text = (INCLUDE / f"{header}.h").read_text(encoding="utf-8").replace("\\\n", "")
    text = re.sub(r"^#(?!define \w+ \d+$).*", "", text, flags=re.MULTILINE)
    return re.sub(r"\bECCEL_(API|CHECKED)\b", "", text)


if __name__ == "__main__":
    ffi = FFI()
    ffi.cdef("".join(map(declarations, HEADERS.split())) + WATCH)
    ffi.set_source("eccel._native", '#include "watch.h"')
    ffi.emit_c_code(sys.argv[1])
