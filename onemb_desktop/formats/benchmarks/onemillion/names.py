"""$OneMillion-Bench spells its five domains and five criterion types several ways; each is one thing."""

from onemb_desktop.formats.table.columns import plain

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
_DOMAIN_OF, _TYPE_OF = (
    {plain(spelling): name for name, others in table.items() for spelling in (name, *others)}
    for table in (_DOMAINS, _TYPES)
)


def domain(spelling: str) -> str:
    return _DOMAIN_OF.get(plain(spelling), spelling)


def criterion_type(spelling: str) -> str:
    return _TYPE_OF.get(plain(spelling), spelling)
