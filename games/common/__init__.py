"""What every layer may use: errors, the clock, limits, metrics and signals."""
