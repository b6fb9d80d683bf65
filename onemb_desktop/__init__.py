"""onemb: mark model responses against rubrics, audit LLM judges, value tasks and sign the report."""

__version__ = "0.2.0"
