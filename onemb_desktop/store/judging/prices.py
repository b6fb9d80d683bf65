"""The prices of models. Each change is logged, and the latest stands."""
