"""Every classifier, those that attribute authorship included."""
