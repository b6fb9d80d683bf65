"""Mark's two views: one response beside its rubric, and one criterion across several."""
