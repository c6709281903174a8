"""These tests drive real editors. `.ci/editors` installs those, and sets `LBJ_EDITORS`."""

import os

collect_ignore_glob = [] if "LBJ_EDITORS" in os.environ else ["*"]
