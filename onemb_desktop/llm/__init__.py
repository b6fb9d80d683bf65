"""Calling models: prompts, providers, reading replies, and the runner."""
