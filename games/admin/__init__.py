"""The Django admin. Each module registers one area of it."""
