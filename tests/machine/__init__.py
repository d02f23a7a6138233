"""A state machine that plays a whole site, and the rules that it checks after every step."""
