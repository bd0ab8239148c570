"""Authors, addresses and references as items, and what a review says of them."""
