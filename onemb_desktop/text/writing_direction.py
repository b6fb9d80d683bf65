"""Scripts that are written from right to left."""

import re

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+")
"""A run of Hebrew, Arabic or another script that is written from right to left."""
