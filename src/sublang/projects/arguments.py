"""The fields for what analyses take beside their options."""

from dataclasses import replace

from sublang.projects.fields import Field

QUERY = Field("query", "Search for", 'Words and "phrases", with AND, OR, NOT and parentheses.', "text", required=True)
TERM = Field("term", "Term", "A word or phrase. Its variants and acronyms are found too.", "text", required=True)
WORD = Field("word", "Word", "The words that are used most like it are listed.", "text", "--like", required=True)
BY = Field(
    "by", "Group by", "The column that says which group a document is in.", "column", "--by", required=True, groups=True
)
KIND = Field(
    "kind",
    "Network of",
    "Authors, institutions and countries are linked by writing together; references, cited sources and cited authors "
    "by being cited together; documents and sources by the references that they share; citations link documents.",
    "choice",
    default="authors",
)
KEYWORDS = (
    Field(
        "keywords",
        "Use keywords",
        "The authors' keywords instead of terms from the texts.",
        "bool",
        "--keywords",
        (),
        False,
    ),
    Field(
        "keyword_columns",
        "Other columns of keywords",
        "Use the keywords in these columns, such as index_keywords.",
        "list",
        "--keyword-column",
        rare=True,
    ),
)
QUOTES = Field(
    "quotes",
    "Quote the documents",
    "Turn this off to share a result without sentences from the texts, or columns of your own.",
    "bool",
    "--no-text",
    default=True,
    rare=True,
)
TEST = (
    Field("test", "Test on these files", "Other documents, with the same column of groups.", "files", "--test"),
    Field(
        "test_where",
        "Test on documents with",
        "Test on the documents that have this value in this column, and train on the rest.",
        "mapping",
        "--test-where",
        pair=("Column", "Value"),
    ),
)
MODEL = Field("model", "Model", "By default, the one that was last trained in this project.", "file", file="model")
DOCUMENTS = Field("documents", "Files to classify", "By default, the project's own documents.", "files")
GLOSSARIES = Field(
    "glossaries",
    "Glossaries",
    "Tables, word lists, TBX or SKOS files: one for all the documents, or one named for each group.",
    "files",
    "--glossary",
    file="glossary",
    required=True,
    named=True,
)
COMPARED_GLOSSARIES = replace(
    GLOSSARIES,
    help="Tables, word lists, TBX or SKOS files. To compare their words in use, name them for groups.",
    flag="",
)
SUGGEST = Field(
    "suggest",
    "Suggest codes",
    "Add model-labelled codes. This downloads a 90 MB model once.",
    "bool",
    "--suggest",
    (),
    False,
)
SHEETS = Field(
    "sheets",
    "Coded sheets",
    "Make and download them under “Code senses”. Two sheets of the same uses give the coders' agreement.",
    "files",
    file="sheet",
    required=True,
)
FAMILIES = Field(
    "families",
    "Families of fields",
    "Fields to average together, with commas between them.",
    "mapping",
    "--family",
    rare=True,
    pair=("Family", "Fields"),
)
