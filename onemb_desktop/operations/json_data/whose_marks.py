"""The JSON of whose marks a result rests on."""

from onemb_desktop.analysis.core.grid import Basis, StandIns
from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.operations.json_data.plain import Data


def basis_json(basis: Basis) -> Data:
    return {"rater": basis.rater, "is_judge": basis.is_judge, "experts": basis.experts, "rulings": basis.rulings}


def stand_ins_json(stand_ins: StandIns) -> Data:
    return {"simulated": stand_ins.simulated, "model_labelled": stand_ins.model_labelled}


def entrant_json(entrant: Entrant) -> Data:
    return {"model": entrant.model, "condition": entrant.condition}
