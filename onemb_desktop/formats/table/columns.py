"""The table format's column names, and the headers that are taken to mean them."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

SYNONYMS = {
    "task": "task_id task_key uuid question_id prompt_id id 任务 任务编号",
    "title": "task_title 标题",
    "prompt": "question task_prompt 题目 问题",
    "system_prompt": "",
    "reference_answer": "ideal_answer 参考答案",
    "attachment": "attachments 附件",
    "domain": "领域",
    "subset": "子集",
    "scheme": "",
    "as_of": "",
    "time_sensitivity": "",
    "tags": "标签",
    "criterion": "criterion_id rubric_id rubric_number 标准编号",
    "criterion_text": "criterion_description rubric_detail rubric_text rubric criteria requirement 评分标准 标准",
    "weight": "points criterion_weight rubric_weight 权重 分值",
    "criterion_type": "criterion_types rubric_tag axis 标准类型",
    "scale": "量表",
    "level_guide": "等级说明",
    "allow_na": "",
    "rationale": "",
    "parent": "parent_id",
    "model": "model_name 模型",
    "sample": "sample_number",
    "condition": "",
    "response": "response_text completion output 回答 response_file response_path",
    "cost": "",
    "mark": "verdict label judgement judgment 判定",
    "rater": "rater_name annotator grader reviewer 评分人",
    "rater_kind": "rater_type",
    "note": "notes comment comments 备注",
    "kind": "mark_kind",
    "blind": "",
    "blind_mark": "",
    "provenance": "",
    "audit_caveat": "",
    "repeat": "",
    "hours": "expert_hours estimated_hours likely_hours hours_likely likely most_likely 工时 小时",
    "hours_low": "low_hours min_hours hours_min low 最少工时 工时下限",
    "hours_high": "high_hours max_hours hours_max high 最多工时 工时上限",
    "research_hours": "hours_research research 调研工时 调研",
    "analysis_hours": "hours_analysis analysis 分析工时 分析",
    "writing_hours": "hours_writing writing 撰写工时 撰写",
    "checking_hours": "hours_checking checking 核对工时 核查工时 核对 核查",
    "occupation": "occupation_title occ_title occupation_code occ_code soc_code soc 职业 工种",
    "statistic": "wage_statistic",
    "wage_industry": "naics_title naics",
    "wage": "rate hourly_rate hourly_wage 工资 时薪",
    "currency": "币种",
    "per": "wage_per period",
    "benefits_included": "includes_benefits",
    "source": "wage_source rate_source",
    "region": "地区",
    "year": "年份",
    "value": "task_value economic_value 价值",
}
"""Each column's other names, the likeliest first, with spaces between."""
_LONGEST_HEADER = 59


class _Spelling(NamedTuple):
    column: str
    rank: int


@lru_cache(maxsize=4096)
def simplify(name: str) -> str:
    """Return a name without case, spacing or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


_SPELLINGS = {
    simplify(spelling): _Spelling(column, position)
    for column, synonyms in SYNONYMS.items()
    for position, spelling in enumerate([column, *synonyms.split()])
}


def column_named(header: str) -> str | None:
    """Return the column that a header names, if it names one."""
    if len(header) > _LONGEST_HEADER:
        return None
    spelling = _SPELLINGS.get(simplify(header))
    return spelling.column if spelling else None


def rank(header: str) -> int:
    """Rank a known header among its column's names. Of two headers for one column, the lower is meant."""
    return _SPELLINGS[simplify(header)].rank
