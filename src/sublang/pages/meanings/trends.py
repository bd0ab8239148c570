"""The columns of trends."""

_TERM = {"term": "The term or keyword", "documents": "How many documents have it"}
BURSTS = _TERM | {
    "burst_start": "The burst's first year",
    "burst_end": "Its last year. If that is the last year of the documents, the burst may still go on",
    "burst_weight": "How much better twice the term's overall share explains these years, as a log likelihood",
    "documents": "How many documents have the term in these years",
    "share": "Their share of all documents of these years: 0.05 is 5%",
    "other_share": "The term's share in all other years",
}
TIMELINE = _TERM | {
    "median_year": "Half of its documents are from this year or before",
    "lower_quartile": "A quarter of them are from this year or before",
    "upper_quartile": "A quarter of them are from this year or after",
}
PERIODS = {
    "period": "The period's years",
    "first_year": "Its first year",
    "last_year": "Its last year",
    "documents": "How many documents are from these years",
    "terms": "How many terms are in its themes: those in two or more of its documents, and beside another term",
    "themes": "How many themes they form",
}
THEMES = {
    "period": PERIODS["period"],
    "theme": "A cluster of terms that share documents, named after the most telling",
    "centrality": "How strongly its terms are linked to other themes: 10 times the sum of those links",
    "density": "How strongly they are linked to each other: 100 times the sum of those links, over its size",
    "quadrant": "Above the period's median in both (motor), centrality only (basic), density only (niche) or neither",
    "size": "How many terms it has",
    "documents": "How many of the period's documents have more to do with it than with any other theme",
    "terms": "Its commonest terms. Click the theme for all",
}
FLOWS = {
    "from_period": "The earlier period",
    "from_theme": "A theme of that period",
    "to_period": "The next period",
    "to_theme": "A theme of the next period",
    "inclusion": "How much of the smaller theme is in the other, weighing terms by their documents: 1 is all of it",
    "shared": "How many terms are in both",
    "terms": "The commonest of them. Click the earlier theme for all",
}
