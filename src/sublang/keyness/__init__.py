"""What sets groups of documents apart."""
