"""What a termbase says of each term: its definition, examples, broader term, collocations and synonyms."""
