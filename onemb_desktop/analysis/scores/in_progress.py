"""Which models are too little marked to be set beside the others."""

import numpy as np

from onemb_desktop.domain.evidence import Bools, Ints
from onemb_desktop.domain.report.methods import Correction, Methods


def in_progress(tasks_covered: Ints, methods: Methods) -> Bools:
    """Say of each model whether it covers under half as many tasks as the best-covered one."""
    if not methods.include(Correction.MODELS_IN_PROGRESS):
        return np.zeros(len(tasks_covered), bool)
    return np.asarray(2 * tasks_covered < tasks_covered.max(initial=0))
