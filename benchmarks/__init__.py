"""Measures sublang against its stated figures, with peers run side by side."""
