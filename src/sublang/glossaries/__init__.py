"""Specialised dictionaries, and how they relate to texts and to each other (Losee and Haas 1995)."""
