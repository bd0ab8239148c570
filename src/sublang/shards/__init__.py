"""Work on data that is cut into shards: where they are kept, and who works on them."""
