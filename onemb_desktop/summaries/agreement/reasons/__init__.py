"""Why a judge has its answer for each use, and what would settle or mend it."""
