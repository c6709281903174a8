"""Exact linear expressions over 0-1 variables, and a complete search for small models."""


class Linear:
    """A coefficient for each variable, and the constant under the key None."""

    def __init__(self, terms):
        self.terms = terms

    def __add__(self, other):
        terms = dict(self.terms)
        for key, factor in (other.terms if isinstance(other, Linear) else {None: other}).items():
            terms[key] = terms.get(key, 0) + factor
        return Linear(terms)

    def __mul__(self, number):
        return Linear({key: factor * number for key, factor in self.terms.items()})

    def __neg__(self):
        return self * -1

    def __sub__(self, other):
        return self + -other

    def __rsub__(self, other):
        return -self + other

    __radd__, __rmul__ = __add__, __mul__


class Model:
    def __init__(self):
        self.paid = Linear({})
        self.row_count = 0
        self._rows = []
        """Each is at least 0."""

    def add(self, left, sense, right):
        self.row_count += 1
        difference = Linear({}) + left - right
        self._rows += [difference.terms] * (sense != "≤") + [(-difference).terms] * (sense != "≥")

    def auxiliaries(self):
        return {key for row in self._rows for key in row if key and key[0] == "t"}

    def least_paid(self, fixed):
        """Over all values of the other variables that satisfy the rows; None if none do."""
        values = self._propagated({**fixed, None: 1})
        if values is None:
            return None
        if free := [key for key in self.paid.terms if key not in values]:
            options = [self.least_paid({**values, free[0]: bit}) for bit in (0, 1)]
            return min((each for each in options if each is not None), default=None)
        paid = sum(factor * values[key] for key, factor in self.paid.terms.items())
        return paid if self._is_satisfiable(values) else None

    def _is_satisfiable(self, values):
        free = [key for row in self._rows for key in row if key not in values]
        if not free or self._propagated({**values, **dict.fromkeys(free, 1)}):
            return True
        options = (self._propagated({**values, free[0]: bit}) for bit in (1, 0))
        return any(each and self._is_satisfiable(each) for each in options)

    def _propagated(self, values):
        known = None
        while known != len(values):
            known = len(values)
            for row in reversed(self._rows):
                most = sum(factor * values.get(key, factor > 0) for key, factor in row.items())
                if most < 0:
                    return None
                for key, factor in row.items():
                    if key not in values and abs(factor) > most:
                        values[key] = int(factor > 0)
        return values
