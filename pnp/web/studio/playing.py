"""The Play screen. A link holds the whole game, so each message stands alone."""

from dataclasses import dataclass

from pnp.common.chance import new_seed
from pnp.common.errors import PnpError, choose
from pnp.minocard import rules
from pnp.minocard.card import SPACE_NAMED
from pnp.minocard.game import ENDINGS, STILL_OPEN, Game, Role, turn_text
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.generator.seeds import generate
from pnp.minocard.layouts import built_in_names
from pnp.minocard.notation import read_moves
from pnp.minocard.play.hint import find_hint, lost_win
from pnp.minocard.play.opponent import LEVELS, opponent_turn
from pnp.minocard.report.facts import position_json
from pnp.minocard.report.words import card_title
from pnp.minocard.rules import FLIP, Action
from pnp.web.studio import lesson
from pnp.web.studio.drawn import game_request
from pnp.web.studio.message import Answer, Message

# Two people share the screen.
BOTH = "both"


@dataclass(frozen=True)
class Sitting:
    """A game, and who plays it."""

    game: Game
    role: str
    level: str
    seed: str
    is_lesson: bool
    max_turns: int

    def is_persons_turn(self, game: Game) -> bool:
        return game.to_move is not None and self.role in (BOTH, game.to_move)


def table(message: Message) -> Answer:
    from pnp.web.studio.faces import card_art

    sitting = _sitting(message)
    card = sitting.game.card
    return {
        "title": str(card_title(card)),
        "art": card_art(card),
        "layouts": built_in_names(),
        "levels": list(LEVELS),
        "view": _view(sitting, sitting.game),
    }


def move(message: Message) -> Answer:
    """A tap on a space, "undo", or a move in words."""
    sitting, wish = _sitting(message), message.detail("move")
    game = sitting.game
    if wish == "undo":
        return _view(sitting, _undone(sitting))
    try:
        game.require_playing()
        if not sitting.is_persons_turn(game):
            raise PnpError("it is the computer's turn.")
        if wish == "pass":
            game = game.end_turn()
        else:
            game = read_moves(game, f"{_meant(game, wish)}{STILL_OPEN}")
    except PnpError as error:
        raise PnpError(error.message[0].upper() + error.message[1:], option="move") from None
    return _view(sitting, _ended_if_spent(game))


def opponent(message: Message) -> Answer:
    """The game after each of the computer's actions."""
    sitting = _sitting(message)
    game, views = sitting.game, []
    for action in opponent_turn(game, sitting.level, sitting.seed):
        views.append(_view(sitting, game := game.act(action)))
    return {"views": [*views[:-1], _view(sitting, game.end_turn())]}


def hint(message: Message) -> Answer:
    sitting = _sitting(message)
    found = find_hint(sitting.game, sitting.max_turns, message.progress)
    best = found.best or ()
    turn = turn_text(best) if best or not sitting.game.open_turn else "end the turn"
    game, places = sitting.game, []
    for action in best:
        places.append(f"{game.position.face} {action.space}")
        game = game.act(action)
    return {"words": f"Try: {turn}. {found.reason}", "places": places}


def review(message: Message) -> Answer:
    sitting = _sitting(message)
    turn = lost_win(sitting.game, sitting.max_turns)
    if turn is None:
        return {"words": "", "moves": ""}
    words = f"The Minotaur could still force a win on turn {turn}, and lost it there."
    return {"words": words, "moves": list(sitting.game.history())[2 * (turn - 1)].moves}


def maze(message: Message) -> Answer:
    (verdict,) = generate(new_seed(), "standard", 1, progress=message.progress)
    return {"layout": card_id(verdict.card)}


def _sitting(message: Message) -> Sitting:
    role = choose(message.take("role", Role.MINOTAUR), [*Role, BOTH])
    level = choose(message.take("level", "casual"), LEVELS)
    seed, is_lesson = message.take("seed"), message.take("lesson") == "1"
    request = game_request(message)
    return Sitting(request.game(print), role, level, seed, is_lesson, request.max_turns)


def _meant(game: Game, wish: str) -> str:
    """What a tap on a space stands for."""
    space = SPACE_NAMED.get(wish)
    if space is None:
        return wish
    if game.to_move is Role.DAEDALUS:
        return str(Action("reinforce", space))
    if space != game.position.space:
        return str(Action("step", space))
    return str(FLIP if space in game.position.holes else Action("punch", space))


def _ended_if_spent(game: Game) -> Game:
    """A turn ends by itself, unless the Minotaur may still choose a face."""
    while game.to_move and not game.actions_left and not any(game.legal_actions()):
        game = game.end_turn()
    return game


def _undone(sitting: Sitting) -> Game:
    """The game as it stood before a person's last action or pass."""
    turns = [*sitting.game.turns, sitting.game.open_turn]
    earlier = []
    for game, turn in zip(sitting.game.history(), turns, strict=True):
        for action in turn:
            earlier.append(game)
            game = game.act(action)
        earlier.append(game)
    chances = (game for game in reversed(earlier[:-1]) if any(game.legal_actions()))
    return next(filter(sitting.is_persons_turn, chances), sitting.game)


def _view(sitting: Sitting, game: Game) -> Answer:
    is_yours = sitting.is_persons_turn(game)
    legal = list(game.legal_actions()) if is_yours else []
    is_trapped = rules.is_trapped(game.position) and not game.to_move
    variant = game.variant
    return {
        "moves": game.moves,
        "position": position_json(game.position),
        "toMove": game.to_move,
        "isYours": is_yours,
        "actionsLeft": game.actions_left,
        "actions": variant.minotaur_actions
        if game.to_move is Role.MINOTAUR
        else variant.daedalus_actions,
        "verbs": sorted({action.verb for action in legal}),
        "targets": [str(action.space) for action in legal if action.space],
        "line": sorted(map(str, rules.winning_line(game.position.holes) or ())),
        "punchable": sorted(map(str, rules.punchable(game.position))) if is_trapped else [],
        "headline": _headline(sitting, game),
        "prompt": lesson.prompt(game, sitting.is_lesson) if is_yours or not game.to_move else "",
        "log": [turn_text(turn) for turn in (*game.turns, *filter(None, [game.open_turn]))],
    }


def _headline(sitting: Sitting, game: Game) -> str:
    if not game.to_move:
        return (
            f"You win in {game.turn_number} turns!"
            if game.winner == sitting.role == Role.MINOTAUR
            else str(ENDINGS[game.status])
        )
    who = game.to_move if sitting.role != game.to_move else "you"
    return f"Turn {game.turn_number}: {who} to move"
