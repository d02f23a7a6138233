"""The log in the database: one write path, and states caught up by replay."""
