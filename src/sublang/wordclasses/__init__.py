"""Which words fill the same slots."""
