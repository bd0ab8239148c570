"""Term maps: which terms, their links, their places and their clusters."""
