"""The sheet that measures a printer for two-sided cards."""

from dataclasses import dataclass
from typing import ClassVar

from pnp.jobs.host import Host
from pnp.jobs.printing import LONG_EDGE, Printing
from pnp.jobs.result import Result

READING = "Hold it up to the light, and read off the --offset for pnp minocard --duplex."


@dataclass(frozen=True, kw_only=True)
class CalibrateRequest(Printing):
    """Measure how far your printer's two sides miss each other."""

    command = "calibrate"
    title = "Printer calibration"
    examples: ClassVar = {"": "print it, and read X and Y for pnp minocard --duplex --offset X,Y"}

    def run(self, host: Host) -> Result:
        from pnp.press.imposition.calibration import calibration_document

        document = calibration_document(self.sheet)
        return Result(self, advice=[self.advice(LONG_EDGE), READING], documents=[document])


REQUEST = CalibrateRequest
