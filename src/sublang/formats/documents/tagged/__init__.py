"""Exports in which fields are told by tags, labels or their place on the page."""
