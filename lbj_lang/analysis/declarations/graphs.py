"""Questions about a graph that is explored as needed, without recursion."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, TypeVar

_Node = TypeVar("_Node", bound=Hashable)
_Mark = TypeVar("_Mark")


def reached(starts: Iterable[_Node], following: Callable[[_Node], Iterable[_Node]]) -> set[_Node]:
    found: set[_Node] = set()
    pending = list(starts)
    while pending:
        if (node := pending.pop()) not in found:
            found.add(node)
            pending += following(node)
    return found


class Graph(Generic[_Node, _Mark]):
    """Finds the strongly connected components by Tarjan's algorithm."""

    def __init__(
        self,
        successors: Callable[[_Node], Iterable[_Node]],
        mark: Callable[[_Node], _Mark | None] = lambda _: None,
    ) -> None:
        self._successors = successors
        self._mark = mark
        self._leaders: dict[_Node, _Node] = {}
        self._marks: dict[_Node, _Mark | None] = {}

    def are_on_a_circle(self, source: _Node, target: _Node) -> bool:
        """Whether the edge from the one to the other is part of a circle."""
        self._explore(source)
        return self._leaders[source] == self._leaders.get(target)

    def reached_mark(self, node: _Node) -> _Mark | None:
        """The node's own mark, or that of some node that it leads to."""
        self._explore(node)
        return self._marks[node]

    def _explore(self, start: _Node) -> None:
        if start in self._leaders:
            return
        open_nodes: list[_Node] = []
        lowest: dict[_Node, int] = {}
        path: list[tuple[_Node, int, Iterator[_Node]]] = []

        def enter(node: _Node) -> None:
            lowest[node], self._marks[node] = len(open_nodes), self._mark(node)
            path.append((node, len(open_nodes), iter(self._successors(node))))
            open_nodes.append(node)

        def absorb(node: _Node, successor: _Node) -> None:
            self._marks[node] = self._marks[node] or self._marks[successor]
            if successor not in self._leaders:
                lowest[node] = min(lowest[node], lowest[successor])

        enter(start)
        while path:
            node, place, remaining = path[-1]
            for successor in remaining:
                if successor not in self._marks:
                    enter(successor)
                    break
                absorb(node, successor)
            else:
                path.pop()
                if lowest[node] == place:
                    for member in open_nodes[place:]:
                        self._leaders[member], self._marks[member] = node, self._marks[node]
                    del open_nodes[place:]
                if path:
                    absorb(path[-1][0], node)
