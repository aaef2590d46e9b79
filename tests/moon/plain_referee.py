"""The rules again, written to be read, and sharing no code with the real referee."""

from itertools import permutations

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
EXITS = {"RJ": "DH", "BJ": "CS"}
PASSES = {1: [0], 2: [1], 3: [1, -1, 0], 4: [1, -1, 2, 0], 5: [1, -1, 0]}


def rank(card):
    return RANKS.index(card[:-1])


def is_point(card):
    return card[-1] == "H" or card == "QS"


class PlainGame:
    """`ask(seat, moves, game)` chooses each move. A pass is offered as the hand to pass from."""

    def __init__(self, grid, players, ask):
        self.cells = {
            card: (r, c) for r, row in enumerate(grid) for c, card in enumerate(row) if card
        }
        self.players, self.seats, self.ask = players, max(players, 3), ask
        self.pawns = ["QS"] * self.seats

    def beside(self, place):
        r, c = self.cells[place]
        return [card for card, (y, x) in self.cells.items() if abs(y - r) + abs(x - c) == 1]

    def distance(self, place):
        ring, steps = {place}, 0
        while not ring & set(EXITS):
            ring = {other for each in ring for other in self.beside(each)} - {"QS"}
            steps += 1
        return steps

    def walks(self, place, trick):
        found = set()
        for order in permutations(trick):
            walk = [place]
            for card in order:
                here = self.beside(walk[-1]) if walk[-1] not in EXITS else []
                found |= {(*walk[1:], out) for out in here if card[-1] in EXITS.get(out, "")}
                if card not in here:
                    break
                walk.append(card)
                found.add(tuple(walk[1:]))
        return found

    def play(self, deals):
        """Gives the ending and the winners."""
        for number, deck in enumerate(deals):
            if (
                shooter := self.hand(deck, PASSES[self.players][number % len(PASSES[self.players])])
            ) is not None:
                return "moon", [shooter]
            if out := [seat for seat, place in enumerate(self.pawns) if place in EXITS]:
                return "escaped", out
        return "playing", []

    def hand(self, deck, way):
        each, people = 52 // self.seats, range(self.players)
        hands = [list(deck[seat * each : (seat + 1) * each]) for seat in range(self.seats)]
        spare, gone, points = list(deck[self.seats * each :]), [], [0] * self.seats
        passes = [self.ask(seat, hands[seat], self) for seat in people if way]
        for seat, cards in enumerate(passes):
            for card in cards:
                hands[seat].remove(card)
                hands[(seat + way) % self.players].append(card)
        clubs = [(rank(card), seat) for seat in people for card in hands[seat] if card[-1] == "C"]
        leader = led_last = min(clubs)[1] if clubs else 0
        for _ in range(each):
            led_last = leader if leader < self.players else led_last
            others = [
                *range(self.players, self.seats),
                *((led_last + n) % self.players for n in people),
            ]
            trick = {}
            for seat in [leader, *(seat for seat in others if seat != leader)]:
                trick[seat] = self.card(seat, hands[seat], list(trick.values()), gone)
                hands[seat].remove(trick[seat])
            suit = trick[leader][-1]
            leader = max((s for s in trick if trick[s][-1] == suit), key=lambda s: rank(trick[s]))
            cards, spare = [*trick.values(), *spare], []
            gone += cards
            points[leader] += sum(map(is_point, cards))
            if points[leader] == 14:
                return leader
            self.move_pawns(leader, cards)
        return None

    def card(self, seat, hand, trick, gone):
        if seat >= self.players:
            return hand[0]
        if trick:
            legal = [card for card in hand if card[-1] == trick[0][-1]]
        elif not gone:
            legal = sorted((card for card in hand if card[-1] == "C"), key=rank)[:1]
        else:
            legal = [card for card in hand if card[-1] != "H" or any(map(is_point, gone))]
        legal = legal or [card for card in hand if not gone and not is_point(card)] or hand
        return self.ask(seat, {f"play {card}" for card in legal}, self)[0]

    def move_pawns(self, winner, cards):
        if "QS" in cards:
            self.pawns[winner] = self.pawns[winner] if self.pawns[winner] in EXITS else "QS"
            return
        has_heart = any(map(is_point, cards))
        for seat, place in enumerate(self.pawns):
            walks = self.walks(place, cards) if (seat != winner) == has_heart else set()
            if walks and seat < self.players:
                walk = self.ask(seat, {"stay", *(" ".join(["walk", *w]) for w in walks)}, self)
                self.pawns[seat] = [place, *walk][-1]
            elif nearer := [w[-1] for w in walks if self.distance(w[-1]) < self.distance(place)]:
                self.pawns[seat] = min(nearer, key=self.preference)

    def preference(self, place):
        return (
            (0, place != "RJ") if place in EXITS else (self.distance(place), rank(place), place[-1])
        )
