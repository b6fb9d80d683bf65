from tests.ui.conftest import marker, user

__all__ = ["marker", "user"]
