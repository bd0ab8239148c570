"""Where each term is used: the third pass, which finds every form whatever its tags."""
