"""Projects on disk, and the analyses that the app and the command line run on them."""
