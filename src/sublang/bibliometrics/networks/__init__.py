"""Networks of co-authorship, co-citation, coupling and citation."""
