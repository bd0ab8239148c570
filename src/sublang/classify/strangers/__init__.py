"""Is a text by any of the known authors? They are set against other writers, as in the impostors method."""
