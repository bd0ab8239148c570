"""Who wrote what, where and when."""
