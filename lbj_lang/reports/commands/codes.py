"""The problems that only the command finds."""

from lbj_lang.base.diagnostics import Code

UNREADABLE_FILE = Code("unreadable-file", "A path names no program that can be read.")
