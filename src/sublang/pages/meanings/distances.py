"""The columns of the distances between texts."""

PAIRS = {
    "text": "The text's file name or title. A sample has its number after that",
    "author": "Its author, as you gave it",
    "rank": "1 for the nearest text, 2 for the next",
    "other_text": "The text that it is compared with",
    "other_author": "That text's author",
    "distance": "How unlike the two are in their use of the most frequent words: 0 is the same",
    "same_author": "Yes if both have the same author",
}
WORDS = {
    "rank": "1 for the most frequent in all texts together",
    "word": "What was counted. Among characters, ␣ is the end of a word",
    "percent": "Its share of the average text, in percent",
    "texts": "How many texts have it",
    "most_in": "The text in which it has the largest share",
}
