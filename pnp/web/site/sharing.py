"""Shares a long search among a browser's workers.

One worker cannot wait for another, since a file host sets no headers that allow it. So the job
stops and hands its tasks to the page, which deals them out and then asks again with the outcomes.
"""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable, Generator, Iterable
from functools import partial
from time import monotonic
from typing import Any

from pnp.common.work import Outcome, Task
from pnp.web.studio.question import Question

# Work that ends sooner than this would be done before another Python had started.
SHARE_AFTER_S = 0.7


class WorthSharing(BaseException):
    """Stops a job, and holds what the page needs to share it out: a `Share` of answers.d.ts."""

    def __init__(self, **share: object) -> None:
        self.share = share


class SharingMapper:
    """A `Mapper` that uses the outcomes that it is given, and works out or hands over the rest."""

    def __init__(self, outcomes: dict[str, str], may_share: bool, question: Question) -> None:
        self._outcomes: dict[str, Any] = {name: _read(text) for name, text in outcomes.items()}
        self._may_share = may_share
        self._question = question
        # If there are outcomes, the helpers are running, and there is no start-up to wait for.
        self._patience_s = 0 if outcomes else SHARE_AFTER_S

    def __call__(
        self, work: Callable[[Task], Outcome], tasks: Iterable[Task]
    ) -> Generator[Outcome, None, None]:
        if not isinstance(tasks, list):  # They may be endless.
            yield from map(work, tasks)
            return
        calls = [partial(work, task) for task in tasks]
        worked_s = 0.0
        for index, call in enumerate(calls):
            if _name(call) not in self._outcomes:
                # One task is always done here first, so asking again and again must end.
                if self._may_share and worked_s > self._patience_s and index < len(calls) - 1:
                    raise self._handing_over(calls, index)
                began = monotonic()
                self._outcomes[_name(call)] = call()
                worked_s += monotonic() - began
            yield self._outcomes[_name(call)]

    def _handing_over(self, calls: list[partial[Outcome]], done: int) -> WorthSharing:
        # The job has just said which of these tasks it has come to, in the blank `number`.
        say, words = self._question.language.say, self._question.last_progress
        return WorthSharing(
            tasks={_name(call): _written(call) for call in calls[done:]},
            outcomes={name: _written(each) for name, each in self._outcomes.items()},
            progress=[say(words, number=n + 1) for n in range(done, len(calls))],
        )


def outcome_of(task: str) -> str:
    """Do a task that another worker has handed over, and give the pickle of its outcome."""
    return _written(_read(task)())


def _name(call: partial[Outcome]) -> str:
    """A text that stands for this call each time that the job is run."""
    return f"{call.func.__name__}{call.args}"


def _written(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _read(text: str) -> Any:
    return pickle.loads(b64decode(text))
