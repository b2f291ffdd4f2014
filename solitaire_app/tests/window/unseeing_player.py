"""Starts the game given on the command line, and wins it through AT-SPI alone."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib

Found = TypeVar("Found")
RANKS = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
heard: list[str] = []
focus: list[Atspi.Accessible] = []


class Card(NamedTuple):
    """A face-up card."""

    rank: int
    suit: str
    node: Atspi.Accessible

    def fits_on(self, other: "Card") -> bool:
        """Whether it continues a column that ends in `other`."""
        red = [card.suit in ("hearts", "diamonds") for card in (self, other)]
        return self.rank + 1 == other.rank and red[0] != red[1]


class Pile(NamedTuple):
    """A pile, with its face-up cards from the bottom."""

    name: str
    cards: list[Card]
    node: Atspi.Accessible


def until(check: Callable[[], Found | None]) -> Found:
    """Takes events until `check` gives something."""
    deadline = time.monotonic() + 60
    while not (found := check()):
        assert time.monotonic() < deadline, f"gave up waiting after {heard[-3:]}"
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.005)
    return found


def children(node: Atspi.Accessible) -> list[Atspi.Accessible]:
    """A node's children as they are now."""
    node.clear_cache()
    return [node.get_child_at_index(index) for index in range(node.get_child_count())]


def find_table() -> Atspi.Accessible | None:
    """The card table, once the game shows one."""
    windows = [window for app in children(Atspi.get_desktop(0)) for window in children(app)]
    parts = [part for window in windows for part in children(window)]
    return next((part for part in parts if part.get_name() == "Card table"), None)


def read_pile(node: Atspi.Accessible) -> Pile:
    """What a pile says of itself."""
    names = [(card.get_name().split(" of "), card) for card in children(node)]
    cards = [Card(RANKS.index(rank) + 1, suit, card) for (rank, suit), card in names]
    return Pile(node.get_name(), cards, node)


def moves(piles: list[Pile]) -> Iterator[list[Atspi.Accessible]]:
    """The clicks of each useful move, best first."""
    stock, waste, foundations, columns = piles[0], piles[1], piles[2:6], piles[6:]
    for card in [pile.cards[-1] for pile in [*columns, waste] if pile.cards]:
        home = next(pile for pile in foundations if pile.name.lower().startswith(card.suit))
        if card.rank == 1 + (home.cards[-1].rank if home.cards else 0):
            yield [card.node, home.node]
    runs = [pile for pile in reversed(columns) if pile.cards]
    heads = [pile.cards[0] for pile in runs if "face down" in pile.name or pile.cards[0].rank < 13]
    for card in heads + waste.cards[-1:]:
        for column in columns:
            if card.fits_on(column.cards[-1]) if column.cards else card.rank == 13:
                yield [card.node, column.node]
    yield [stock.node]


def play() -> None:
    """Makes the best move in sight, and waits to hear of it, until the game is won."""
    table = until(find_table)
    until(lambda: heard)
    for _ in range(150):
        piles = [read_pile(node) for node in children(table)]
        if not any("face down" in pile.name for pile in piles):
            break
        for node in next(moves(piles)):
            count = len(heard)
            Atspi.Action.do_action(node, 0)
            until(lambda: heard[count:])
    until(lambda: any("You won!" in words for words in heard))
    until(lambda: any("First win" in words for words in heard))


def listen(event: Atspi.Event) -> None:
    """Hears what Orca would: the description of the focus, when either changes."""
    if "focused" in event.type and event.detail1:
        focus[:] = [event.source]
        event.source.clear_cache()
        heard.extend(filter(None, [event.source.get_description()]))
    elif "description" in event.type and event.source in focus and event.any_data:
        heard.append(event.any_data)


def main() -> None:
    """Says that a screen reader is running, as one would, and plays."""
    switch_on = GLib.Variant("(ssv)", ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True)))
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set",
        switch_on, None, Gio.DBusCallFlags.NONE, -1,
    )
    listener = Atspi.EventListener.new(listen)
    listener.register("object:property-change:accessible-description")
    listener.register("object:state-changed:focused")
    game = subprocess.Popen(sys.argv[1:])
    try:
        play()
    finally:
        game.kill()
        print("\n".join(heard))


main()
