"""$OneMillion-Bench spells its five domains and five criterion types several ways; each is one thing."""

from onemb_desktop.formats.table.columns import simplify

_DOMAINS = {
    "Economics and Finance": ("Economics & Finance", "Finance", "经济金融", "金融"),
    "Law": ("法律",),
    "Healthcare and Medicine": ("Healthcare & Medicine", "Healthcare", "医疗健康", "医疗"),
    "Natural Sciences": ("Natural Science", "自然科学"),
    "Industry": ("工业",),
}
_TYPES = {
    "Factual Information": ("事实信息",),
    "Analytical Reasoning": ("Viewpoint Analysis", "观点分析"),
    "Instruction Following": ("Instructions Following", "指令遵循"),
    "Structure and Formatting": ("Structure & Formatting", "行文结构和格式"),
    "Others": ("Other", "其他"),
}


def _index_spellings(other_spellings: dict[str, tuple[str, ...]]) -> dict[str, str]:
    return {simplify(spelling): name for name, others in other_spellings.items() for spelling in (name, *others)}


_DOMAIN_BY_SPELLING = _index_spellings(_DOMAINS)
_TYPE_BY_SPELLING = _index_spellings(_TYPES)


def domain(spelling: str) -> str:
    """Return the usual name of one of the benchmark's domains, and any other as it is."""
    return _DOMAIN_BY_SPELLING.get(simplify(spelling), spelling)


def standard_criterion_type(spelling: str) -> str:
    """Return the usual name of one of the benchmark's criterion types, and any other as it is."""
    return _TYPE_BY_SPELLING.get(simplify(spelling), spelling)
