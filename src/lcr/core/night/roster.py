"""Who is who, and who sits where."""

from collections.abc import Iterable

from lcr.core.game.person import Person


class Roster:
    def __init__(self) -> None:
        self.seated: tuple[Person, ...] = ()
        self.players: tuple[str, ...] = ()  # their names
        self.founders: tuple[Person, ...] = ()
        self.at_deal: tuple[Person, ...] = ()  # seated when the latest game was dealt
        self._people: dict[str, Person] = {}
        self.renames: list[dict[str, Person]] = []  # whom each one changed, by their name till then

    def __getitem__(self, name: str) -> Person:
        return self._people[name]

    def seat(self, names: Iterable[str]) -> None:
        self.players = tuple(names)
        self.seated = tuple(map(self._person, self.players))

    def join(self, name: str, seat: int) -> None:
        self.seat((*self.players[:seat], name, *self.players[seat:]))

    def leave(self, name: str) -> None:
        self.seat(other for other in self.players if other != name)

    def rename(self, old: str, new: str) -> None:
        """A namesake who never finished a game is given the old name, so the two stay apart."""
        person, namesake = self._people.pop(old), self._people.pop(new, None)
        self.renames.append({each.name: each for each in (person, namesake) if each})
        if namesake:
            namesake.name, self._people[old] = old, namesake
        person.name, self._people[new] = new, person
        self.seat(each.name for each in self.seated)

    def _person(self, name: str) -> Person:
        return self._people.setdefault(name, Person(name))
