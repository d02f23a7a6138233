"""Which answer each daily has."""
