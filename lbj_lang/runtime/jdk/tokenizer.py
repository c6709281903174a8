"""`StringTokenizer`."""

import re
from collections import deque

from lbj_lang.runtime.jdk.exceptions import NoSuchElementException


class StringTokenizer:
    def __init__(self, text: str, delimiters: str = " \t\n\r\f", keep: bool = False) -> None:
        pieces = re.split(f"([{re.escape(delimiters)}])", text) if len(delimiters) else [text]
        self._tokens = deque(each for each in pieces[:: 1 if keep else 2] if len(each))

    def has_next(self) -> bool:
        return bool(self._tokens)

    def next(self) -> str:
        if not self._tokens:
            raise NoSuchElementException
        return self._tokens.popleft()

    def count_tokens(self) -> int:
        return len(self._tokens)
