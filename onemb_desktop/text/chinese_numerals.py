"""Reading numbers that are written in Chinese characters."""

_DIGITS = {character: digit for digit, character in enumerate("零一二三四五六七八九")} | {"两": 2, "〇": 0}
_UNITS = {"十": 10, "百": 100, "千": 1000}


def read_chinese_numeral(numeral: str) -> float:
    """Read a numeral with units up to a thousand, as in 三百二十, or digit by digit, as in 二〇二四."""
    if not any(character in _UNITS for character in numeral):
        return float("".join(str(_DIGITS[character]) for character in numeral))
    total = 0
    digit = 0
    for character in numeral:
        if character in _UNITS:
            total += (digit or 1) * _UNITS[character]
            digit = 0
        else:
            digit = _DIGITS[character]
    return total + digit
