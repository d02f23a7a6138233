"""Who a player is over time: devices, accounts, merging, bans and erasure."""
