"""Finding the entry of the rate library that somebody means."""

from onemb_desktop.domain.terms import name_key

_MOST_SEARCH_WORDS = 50


def occupation_key(name: str) -> str:
    """Return a code or title without case, spacing or punctuation, but for the signs that tell C# from C++."""
    return "".join(letter for letter in name_key(name).removesuffix(".00") if letter.isalnum() or letter in "+#")


def search_words(query: str) -> list[str]:
    """Split a query into the words that an entry's `search_text` must hold."""
    words = query.replace(",", " ").split()
    return [name_key(word) for word in words[:_MOST_SEARCH_WORDS]]
