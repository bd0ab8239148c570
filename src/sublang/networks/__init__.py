"""From documents × items to a network, and from that to a map. Nothing here knows what the items are."""
