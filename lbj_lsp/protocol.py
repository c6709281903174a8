"""pygls's protocol, without its leak."""

from concurrent.futures import Future
from typing import Any

from pygls.protocol import LanguageServerProtocol


class Protocol(LanguageServerProtocol):
    def _check_handler_result(self, future: Future[Any]) -> None:
        """pygls 3.0 keeps the future of each notification for good: 2 kB for each keystroke."""
        for id in [id for id, each in self._request_futures.items() if each is future]:
            del self._request_futures[id]
        super()._check_handler_result(future)
