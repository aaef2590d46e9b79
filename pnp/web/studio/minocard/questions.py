"""Answers the Play screen's questions. A link holds the whole game, so each stands alone."""

from dataclasses import replace

from pnp.common.chance import new_seed
from pnp.common.words import Plural, Wording, Words, sentences
from pnp.jobs.card_options import card_of
from pnp.minocard import rules
from pnp.minocard.card import Face
from pnp.minocard.game import ENDINGS, Game, Role, Status
from pnp.minocard.generator.seeds import generate
from pnp.minocard.play.hint import find_hint, lost_win
from pnp.minocard.play.opponent import opponent_turn
from pnp.minocard.report.facts import position_json
from pnp.minocard.report.moves import in_turns, moves_words
from pnp.minocard.report.words import advice_words, card_title, lines_words
from pnp.minocard.rules import Action, IllegalMoveError
from pnp.web.studio.minocard import lesson
from pnp.web.studio.minocard.faces import card_art
from pnp.web.studio.minocard.links import game_request, link_value
from pnp.web.studio.minocard.screen_game import ScreenGame
from pnp.web.studio.question import Answer, Question

HEADLINES = {
    Role.MINOTAUR: Words("Turn {number}: the Minotaur to move"),
    Role.DAEDALUS: Words("Turn {number}: Daedalus to move"),
}
YOU_WIN = {
    Status.WON: Plural("You win in {count} turn!", "You win in {count} turns!"),
    Status.TRAPPED: Words("You win! The Minotaur is trapped."),
    Status.CONCEDED: Words("You win! The Minotaur has conceded."),
    Status.PASSED: Words("You win! Both passed in a row."),
}


def board(question: Question) -> Answer:
    """The title and the pictures of the link's card."""
    card = card_of(game_request(question).layout)
    return {"title": card_title(card), "art": card_art(card, question.language)}


def layout(question: Question) -> Answer:
    """The value of a link's `layout` for the name, ID or file given, or else for a new maze."""
    request = game_request(question)
    if "layout" in question.options:
        return {"layout": link_value(card_of(request.layout))}
    (verdict,) = generate(
        new_seed(), "standard", 1, progress=question.progress, builder=request.builder
    )
    return {"layout": link_value(verdict.card)}


def move(question: Question) -> Answer:
    """The view of the game after the player's press, if any, or the reason for refusing it."""
    shown, press = ScreenGame.of(question), question.detail("press")
    if warning := shown.pass_warning(press):
        return {"view": _view(shown), "refusal": warning, "offersPass": True}
    try:
        return {"view": _view(shown.after(press) if press else shown)}
    except IllegalMoveError as error:
        return {"view": _view(shown), "refusal": error.words}


def opponent(question: Question) -> Answer:
    """Play the computer's turn, and give a view before each of its actions and after the last."""
    shown = ScreenGame.of(question)
    game, frames = shown.game, []
    for action in opponent_turn(game, shown.level, shown.seed):
        frames.append(_view(shown.at(game)))
        game = game.act(action)
    return {"frames": frames, "view": _view(shown.at(game.end_turn()))}


def hint(question: Question) -> Answer:
    """The advice and the spaces to light at each point of the best turn, keyed by the moves."""
    shown = ScreenGame.of(question)
    found = find_hint(shown.game, shown.max_turns, question.progress)
    best, steps = found.best or (), {}
    for done, game in enumerate(shown.game.along(best)):
        if game.to_move is shown.game.to_move:
            rest = best[done:]
            steps[game.moves] = {
                "words": advice_words(replace(found, game=game, best=rest)),
                "spaces": _spaces_by_face(game, rest),
            }
    return steps


def _spaces_by_face(game: Game, actions: tuple[Action, ...]) -> dict[str, list[str]]:
    """The names of the spaces and gaps that these actions touch, listed for each face."""
    spaces: dict[str, list[str]] = {str(face): [] for face in Face}
    for action in actions:
        if action.place:
            spaces[str(game.position.face)].append(str(action.place))
        game = game.act(action)
    return spaces


def review(question: Question) -> Answer:
    """Words that name the last turn at which a beaten Minotaur had a forced win, and its moves."""
    shown = ScreenGame.of(question)
    turn = lost_win(shown.game, shown.max_turns)
    if turn is None:
        return {"words": "", "moves": ""}
    then, *later = list(shown.game.history())[2 * (turn - 1) :]
    had = Words("The Minotaur had a sure win at the start of turn {number}.", number=turn)
    afterwards = Plural(
        "Later he had none within {count} turn, which is as far as we looked.",
        "Later he had none within {count} turns, which is as far as we looked.",
        count=shown.max_turns,
    )
    moved_again = any(game.to_move is Role.MINOTAUR for game in later)
    return {"words": sentences(had, afterwards if moved_again else None), "moves": then.moves}


def _view(shown: ScreenGame) -> Answer:
    """All that the page needs to draw the game: position, buttons, targets and words."""
    game, is_yours = shown.game, shown.is_persons_turn
    legal = list(game.legal_actions()) if is_yours else []
    is_trapped = not game.to_move and rules.is_trapped(game.position)
    buttons: set[str] = {action.verb for action in legal}
    buttons |= {"end", "hint"} if is_yours else set()
    buttons |= {"concede"} if is_yours and game.can_concede else set()
    buttons |= {"undo"} if shown.can_undo else set()
    has_prompt = is_yours or not game.to_move
    return {
        "moves": game.moves,
        "position": position_json(game.position),
        "hasWalls": game.variant.builder,
        "toMove": game.to_move,
        "isYours": is_yours,
        "actionsLeft": game.actions_left,
        "actionsLeftWords": Plural(
            "{count} action left", "{count} actions left", count=game.actions_left
        ),
        "actions": game.allowance,
        "buttons": sorted(buttons),
        "targets": [str(action.place) for action in legal if action.place],
        "line": sorted(map(str, rules.winning_line(game.position.holes) or ())),
        "punchable": sorted(map(str, rules.punchable(game.position))) if is_trapped else [],
        "headline": _headline(shown),
        "prompt": lesson.prompt(game, shown.is_lesson) if has_prompt else None,
        "warnings": shown.warnings,
        "lines": lines_words(game.position),
        "log": _log(game),
    }


def _headline(shown: ScreenGame) -> Wording:
    game = shown.game
    if game.winner == shown.role:
        return YOU_WIN[game.status].filled(count=game.turn_number)
    if not game.to_move:
        return ENDINGS[game.status]
    words = (
        Words("Turn {number}: your move") if shown.role == game.to_move else HEADLINES[game.to_move]
    )
    return words.filled(number=game.turn_number)


def _log(game: Game) -> list[Wording]:
    """The game's moves in words: a line for each turn of the Minotaur's, with the reply to it."""
    turns = [*game.turns, game.open_turn] if game.open_turn else game.turns
    return [in_turns(map(moves_words, turns[i : i + 2])) for i in range(0, len(turns), 2)]
