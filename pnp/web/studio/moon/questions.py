"""What Shoot the Moon's screen asks. A link holds the whole game, so each question stands alone."""

from pnp.common.errors import PnpError
from pnp.common.words import Words
from pnp.jobs.moon import LABYRINTH, LENGTH_NAMES, MATCH_NAMES, MapsRequest
from pnp.moon import rule_words
from pnp.moon.art.screen import token_pages
from pnp.moon.cards import JOKERS, SUITS, is_red, suits_of
from pnp.moon.game import MoonGame
from pnp.moon.generator.seeds import WINDING
from pnp.moon.hearts import CARDS_PASSED
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.moves import Phase
from pnp.moon.names import card_name
from pnp.moon.notation import read_moves
from pnp.moon.play.hint import find_hint
from pnp.moon.play.opponent import opponent_move
from pnp.moon.play.view import view_of
from pnp.moon.report import title
from pnp.web.studio.minocard.screen_game import LEVEL_NAMES
from pnp.web.studio.moon import lesson
from pnp.web.studio.moon.commentary import NAMES
from pnp.web.studio.moon.links import link_value
from pnp.web.studio.moon.screen_game import DEFAULT, PLAYERS, YOU, ScreenGame, labyrinth_of
from pnp.web.studio.moon.view import view
from pnp.web.studio.question import Answer, Question, picture


def board(question: Question) -> Answer:
    """All that the screen shows and that stays the same through a game."""
    labyrinth = labyrinth_of(question)
    return {
        "layout": link_value(labyrinth),
        "title": Words("Labyrinth {title}", title=title(labyrinth))
        if labyrinth.id
        else title(labyrinth),
        "rows": labyrinth.rows,
        "columns": labyrinth.columns,
        "cards": {card: _card(labyrinth, card) for card in labyrinth.cells},
        "pawns": [picture(page, is_clear=True) for page in token_pages()],
        "rulesHeading": rule_words.FIRST_THAT_FITS,
        "rules": [
            {"when": rule.when, "what": rule.what, "full": rule.full}
            for rule in rule_words.AFTER_A_TRICK.values()
        ],
        "exitRule": rule_words.EXITS_ON_SCREEN,
        "defaults": DEFAULT,
        "passed": CARDS_PASSED,
        "choices": {
            "players": [[str(players), str(players)] for players in PLAYERS],
            "level": list(LEVEL_NAMES.items()),
            "match": list(MATCH_NAMES.items()),
            "length": list(LENGTH_NAMES.items()),
        },
        "mostMb": LABYRINTH.limit_mb,
    }


def layout(question: Question) -> Answer:
    """The `layout` that a link needs for a typed ID or an opened file, or else for a new one."""
    if "layout" in question.options:
        return {"layout": link_value(labyrinth_of(question))}
    request = MapsRequest.from_typed(question.options | {"shape": [WINDING]})
    return {"layout": request.ids()[0]}


def move(question: Question) -> Answer:
    """The game after the person's move, or after "undo" or "finish". With none, as it stands."""
    shown, asked = ScreenGame.of(question), question.detail("move")
    if asked == "undo":
        return {"view": view(shown.undone()), "walks": {}}
    if asked == "finish":
        return {"view": view(shown.played_out()), "walks": {}}
    try:
        return _arrived(shown, read_moves(shown.game, asked if shown.is_yours else ""))
    except PnpError as error:
        return {"view": view(shown), "walks": {}, "refusal": error.words}


def opponent(question: Question) -> Answer:
    """The game after the computer's next card or walk. Its passes all come at once."""
    shown = ScreenGame.of(question)
    game = shown.game.after(opponent_move(shown.game, shown.level, shown.game.seed))
    while game.phase is Phase.PASS and game.to_move != YOU:
        game = game.after(opponent_move(game, shown.level, game.seed))
    return _arrived(shown, game)


def hint(question: Question) -> Answer:
    """A master's move and its reason. In a lesson, it is one that follows the prompt."""
    shown = ScreenGame.of(question)
    if not shown.is_yours:
        raise PnpError(Words("It is not your turn."))
    found = find_hint(view_of(shown.game), shown.game.seed, lesson.prompt_for(shown).moves)
    phase, cards = found.move
    return {"cards": cards[-1:] if phase is Phase.WALK else cards, "words": found.words(NAMES)}


def _arrived(shown: ScreenGame, game: MoonGame) -> Answer:
    """The answer for a game that has moved on, with any walk for a pawn to take step by step."""
    has_walked = game is not shown.game and game.history[-1].phase is Phase.WALK
    walks = {shown.game.to_move: game.history[-1].cards} if has_walked else {}
    return {"view": view(shown.at(game)), "walks": walks}


def _card(labyrinth: Labyrinth, card: str) -> Answer:
    return {
        "cell": labyrinth.cells[card],
        "rank": "" if card in JOKERS else card[:-1],
        "suit": "".join(SUITS[suit] for suit in suits_of(card)),
        "isRed": is_red(card),
        "name": card_name(card),
        "stepsLeft": labyrinth.steps_to_escape.get(card),
    }
