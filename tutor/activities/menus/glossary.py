"""Looking up a term."""

from tutor.course.library import Library


class Glossary:
    def __init__(self, library: Library, game: str) -> None:
        """The terms of `game` come first."""
        self._all_terms = sorted(library.terms(), key=lambda term: term.course != game)
        self.terms = self._all_terms

    def index_of(self, name: str) -> int:
        """Where a term stands in `terms`; the top if it is not there."""
        return next((index for index, term in enumerate(self.terms) if name in term.name.values()), 0)

    def search(self, query: str) -> None:
        """A term that is called so comes before those that only mention it."""
        found = [term for term in self._all_terms if term.matches(query)]
        self.terms = sorted(found, key=lambda term: not term.is_named(query))
