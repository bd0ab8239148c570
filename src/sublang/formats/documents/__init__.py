"""From files of documents to a corpus."""
