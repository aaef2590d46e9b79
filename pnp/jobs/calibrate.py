"""`pnp calibrate`: a sheet that measures how far a printer's two sides miss each other."""

from dataclasses import dataclass
from typing import ClassVar

from pnp.common.words import Wording, Words
from pnp.jobs.host import Host
from pnp.jobs.printing import LONG_EDGE, Printing
from pnp.jobs.request import Values
from pnp.jobs.result import Result

READING = Words("Hold it up to the light, and read off the offset for two-sided Minocards.")


@dataclass(frozen=True, kw_only=True)
class CalibrateRequest(Printing):
    command = "calibrate"
    title = Words("Printer calibration")
    about = Words("Measure how far your printer's two sides miss each other.")
    examples: ClassVar = {"": "print it, and read X and Y for pnp minocard --duplex --offset X,Y"}
    in_file_name = ("ink",)

    @classmethod
    def idle_options(cls, values: Values) -> dict[str, Wording]:
        return super().idle_options(values) | {"ink": Words("This sheet has no color.")}

    def run(self, host: Host) -> Result:
        from pnp.press.imposition.calibration import calibration_document

        document = calibration_document(self.sheet, self.pages_language)
        return Result(advice=[self.advice(LONG_EDGE), READING], documents=[document])


REQUEST = CalibrateRequest
