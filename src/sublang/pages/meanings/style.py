"""The columns of a style profile."""

from sublang.pages.meanings import DOCUMENT

PROFILES = DOCUMENT | {
    "author": "The author",
    "field": "Words of related meaning: noun.body is nouns for parts of the body, noun.Tops the most general nouns",
    "texts": "How many texts the figures rest on",
    "uses": "How many times the author uses a word of the field",
    "mean": "The field's share of the counted words, in the author's average text",
    "deviation": "How much that share varies from text to text: its standard deviation",
    "relative_change": "Against the average of all texts: 0.25 is 25% more, −0.25 is 25% less",
    "z": "The same difference, in standard deviations of all texts",
    "top_words": "The author's commonest words of the field, up to eight",
    "driving_words": "Up to eight words that make the difference. In a field used less, those that others use more",
    "holds": "What kind of words the field has",
    "habit": "How the author's use of the field compares with the average of all texts",
    "p_value": "How often chance alone would give a result this extreme",
    "q_value": "The p value, corrected for making many tests. Under 0.05 is seldom chance",
    "note": "Why no test was made",
}
FIELDS = PROFILES | {
    "mean": "The field's share of the counted words, in the average text",
    "uses": "How many times a word of the field is used, in all texts",
    "deviation_of_means": "How much the authors' averages differ: their standard deviation",
    "dividing_power": "The share of pairs of authors who differ in this field, by a t-test at 0.05",
    "dividing_power_2016": "The same as Pavlyshenko (2016) counted it, with each author also paired with themselves",
    "dividing_power_adjusted": "The same, corrected for making many tests",
    "shuffled": "The dividing power that chance gives, when texts are dealt to authors at random",
    "shuffled_95": "The dividing power that chance exceeds only one time in twenty",
}
MIXTURES = PROFILES | {
    "components": "How many subgroups the author's texts fall into, in this field",
    "subgroup": "The subgroup's number",
    "texts": "How many texts are in the subgroup",
    "weight": "The subgroup's estimated share of the author's texts",
    "mean": "The field's share of the counted words, in the subgroup's average text",
    "bic_gain": "How much better subgroups fit than one group does: over 10 is strong evidence",
    "frequency": "The field's share of the counted words in this text",
}
NORMALITY = PROFILES | {
    "author": "The author; (all) is all texts together",
    "fields_tested": "How many fields could be tested",
    "non_normal_fields": "How many of them do not follow a bell curve",
    "w": "The Shapiro–Wilk statistic: 1 is a perfect bell curve",
    "normal": "Yes if the shares could come from a bell curve, with a p value of 0.05 or more",
}
PAIRS = PROFILES | {
    "other_author": "The author who is compared",
    "uses": "How many times the first author uses a word of the field",
    "other_uses": "How many times the other author does",
    "t": "Welch's statistic: positive if the first author uses the field more",
    "df": "The test's degrees of freedom, which grow with the number of texts",
    "hedges_g": "The size of the difference in standard deviations: 0.2 is small and 0.8 is large",
}
PLACES = {
    "author": PROFILES["author"],
    "text": "The text's title",
    "x": "Its place from left to right in the chart",
    "y": "Its place from bottom to top in the chart",
}
