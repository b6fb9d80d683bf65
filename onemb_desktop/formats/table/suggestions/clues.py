"""What the words of a header, or of a name, hint at."""

import re
import unicodedata
from functools import lru_cache

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.mapping import EXPERT, JUDGE
from onemb_desktop.formats.table.accepted_words import read_rater_kind

_WORD = re.compile(r"[A-Z]+s\b|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\dA-Za-z_]+")
_LONGEST_HEADER = 300


def any_of(english: str, chinese: str = "") -> re.Pattern[str]:
    """Match any of these English words whole, or in the plural, and any of these Chinese ones anywhere."""
    choices = [rf"(?<![a-z])(?:{english.replace(' ', '|').replace('_', ' ')})s?(?![a-z])", *chinese.split()]
    return re.compile("|".join(choices))


PERSON = any_of("human hand manual crowd turker worker physician doctor clinician lawyer sme teacher", "人工 人类")
EXPERT_WORDS = any_of(
    r"expert annotator annotation annotated reviewer rater labell?er assessor marker coder gold truth gt|true_label",
    "专家 标注 评分人",
)
JUDGE_WORDS = any_of(
    "judge judged llm llmjudge grader evaluator autorater scorer critic predicted prediction pred ai auto automated"
    r" automatic machine model j_\d",
    "裁判 模型 机器",
)
PROGRAM_WORDS = any_of("metric feedback eval api")
"""Weaker signs that a program gave some marks."""
MODEL_NAME = any_of(
    r"(?:chat)?gpt claude gemini gemma llama mistral mixtral qwen deep_?seek grok kimi glm sonnet opus haiku"
    r" prometheus phi_\d o_[134] model_(?:\d+|[a-e])"
)
GRADE = any_of(
    "label score rating verdict grade graded judge?ment decision result mark vote outcome assessment evaluation value"
    " pass passed success met satisfied covered fulfill?ed winner preference preferred choice individual entry",
    "判定 评分 得分 打分 结果 标签 评价",
)
QUALITY = any_of(
    r"(?!instance|reference|sentence|evidence|sequence|difference|utterance|entity|business|currency|variable)"
    r"[a-z]{3,}(?:ness|ity|ence|ency|ance|ancy|acy|ful|able|ible) accurate correct complete concise coherent"
    " consistent fluent relevant factual informative polite safe safety clear tone style grammar overall recall"
    " precision coverage grounded hallucination alignment citation harm toxic bias valid right format",
    "准确 正确 完整 相关 流畅 安全 质量 有用",
)
"""What a response might be marked for."""
MEASUREMENT = any_of(
    "confidence conf confident certainty prob probability logprob logit latency duration time timestamp second ms"
    " token cost price count num total_token length len word char threshold temperature seed version index idx order"
    " rank turn step epoch year date created updated weight point difficulty priority cached flaky strict std stdev"
    " variance start end lead_time status",
    "置信度 耗时 时间 难度",
)
"""What describes a row or a mark, and is no mark itself."""
DERIVED = any_of(
    "majority consensus aggregated? mean avg average median total sum match matche matched mismatch agree agreed"
    " agreement disagree disagreement unanimous same diff differ delta aligned adjudicated resolved",
    "多数 一致 平均 合计 总分 总计",
)
MAYBE_DERIVED = any_of("gold truth gt final overall combined correct error ok", "最终")
NOTE = any_of(
    "reason reasoning rationale explanation justification comment note critique thought cot analysis feedback remark",
    "理由 原因 备注 解释",
)
CRITERION = any_of(
    "criterion criteria rubric requirement checklist check point metric dimension aspect assertion claim nugget fact",
    "标准 维度 指标",
)
HOURS = any_of("hour hr", "工时 小时")
ID = re.compile(r"(?:^| )(?:q?id|uid|uuid|guid|key|idx|index|no|nr|number|ref)s?$|编号$|序号$")

RATER = re.compile(
    r"(?:judge|grader|evaluator|evaluation|eval|scorer|annotator|annotation|rater|reviewer|labell?er|expert|worker"
    r"|coder|author|assessor)(?: user)?(?: model)?(?: name| id| email)?$|(?:ed|ten) by$|^(?:who|评分人|标注员|评审)$"
)
"""The header over raters' names."""
_FIRST_NAME_OF_A_MODEL = re.compile("(?:Claude|Gemma|Kimi) ([A-Z][a-z]+)")
REFERENCE = any_of("reference ref expected gold golden target ideal truth correct true", "参考 标准答案")
_RESPONSE = any_of(
    "response output completion generation generated reply prediction candidate submission hypothesis decoded",
    "回答 回复 输出",
)
_ANSWER = any_of("answer summary translation solution essay", "答案 译文 摘要")
_PROMPT = any_of("prompt question query input instruction request problem", "问题 题目 提问 输入")
_NOT_THE_TEXT = any_of(
    "id type category template system_prompt system_message format file url path name source_lang hash judge grader"
)


@lru_cache(maxsize=8192)
def words(header: str) -> str:
    """Return a header's words in lower case, with one space between: `humanLabel_2` is “human label 2”."""
    return " ".join(_WORD.findall(unicodedata.normalize("NFKC", header[:_LONGEST_HEADER]))).casefold()


def has(pattern: re.Pattern[str], header: str) -> bool:
    return pattern.search(words(header)) is not None


def last_part(header: str) -> str:
    """Return the field's own name at the end of a path such as `a.b[].c`."""
    return re.sub(r"\[[#\d]*\]", "", header).rpartition(".")[2] or header


def is_a_persons_name(name: str) -> bool:
    """Say whether a name is a person's, though its first part is also a model's."""
    match = _FIRST_NAME_OF_A_MODEL.fullmatch(name)
    return match is not None and not any(has(known, match[1]) for known in (MODEL_NAME, GRADE, JUDGE_WORDS, QUALITY))


@lru_cache(maxsize=8192)
def rater_kind(name: str) -> str:
    """Guess from a name or header whether it is an expert's or a judge's. With no guess, return nothing."""
    if has(PERSON, name):  # even a “human judge”
        return EXPERT
    if has(JUDGE_WORDS, name) or (has(MODEL_NAME, name) and not is_a_persons_name(name)):
        return JUDGE
    return EXPERT if has(EXPERT_WORDS, name) else ""


def kind_of_source(word: str) -> str:
    """Return “expert” or “judge” for a word that says no more than where a mark came from."""
    try:
        return read_rater_kind(word).value
    except InputError:
        return ""


@lru_cache(maxsize=8192)
def text_role(header: str) -> str:
    """Guess whether a header is over prompts, responses or reference answers. With no guess, return nothing."""
    if any(has(other, last_part(header)) for other in (_NOT_THE_TEXT, MEASUREMENT, NOTE)):
        return ""
    is_answer = has(_RESPONSE, header) or has(_ANSWER, header)
    if has(REFERENCE, header) and (is_answer or not REFERENCE.sub("", words(header)).replace("ground", "").strip()):
        return "reference_answer"
    if has(_PROMPT, last_part(header)) and not (has(_RESPONSE, last_part(header)) or has(_ANSWER, last_part(header))):
        return "prompt"
    if is_answer:
        return "response"
    return "prompt" if has(_PROMPT, header) else ""


def says_generated(header: str) -> bool:
    """Say whether a header is plainly over what a model wrote. A bare “answer” may be the right answer instead."""
    return has(_RESPONSE, header) or has(JUDGE_WORDS, header) or has(MODEL_NAME, header)
