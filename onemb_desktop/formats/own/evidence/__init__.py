"""The evidence's JSON, as a model that is apart from the domain's records, and the ways to and from it."""
