"""The analyses that go beyond the leaderboard, in words."""
