"""Checks that the code in the guides is taken from programs that the tests run."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
programs = [*root.glob("docs/examples/*.c"), *root.glob("tests/package/*/CMakeLists.txt"),
            *root.glob("tests/package/*/meson.build")]
tested = "".join(path.read_text(encoding="utf-8") for path in programs)
for page in ["README.md", "docs/install.md", "docs/integration.md"]:
    text = (root / page).read_text(encoding="utf-8")
    for code in re.findall(r"^```(?:c|cmake|meson)\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        if code not in tested:
            sys.exit(f"FAILED: {page} has code that is in no example:\n{code}")
print("ok: the guides' code is the examples'")
