"""What is about words in a map: which terms or keywords, and what their clusters are called."""
