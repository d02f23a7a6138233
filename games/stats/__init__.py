"""Statistics and leaderboards: plain functions of the projections, in a fixed order."""
