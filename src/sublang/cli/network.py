from typing import Annotated

from typer import Argument

import sublang
from sublang.cli.map import ColourBy, coloured
from sublang.cli.options import Inputs, NoText, Output
from sublang.cli.printing import say
from sublang.cli.running import Workers, documents, files_in
from sublang.options.looks import MapLooks
from sublang.options.networks import NetworkOptions
from sublang.options.reading import ReadOptions


def run(
    kind: Annotated[str, Argument(metavar="KIND", help="One of the nine kinds above.")],
    inputs: Inputs,
    output: Output,
    options: NetworkOptions,
    looks: MapLooks,
    reading: ReadOptions,
    workers: Workers,
    colour_by: ColourBy = None,
    no_text: NoText = False,
) -> None:
    """Who works together, and what is read together? Writes an interactive map to network.html.

    KIND is authors, institutions or countries (co-authorship); references, cited-sources or cited-authors
    (co-citation); documents or sources (bibliographic coupling); or citations (between the documents).

    Saves the same figures and files as map, and the tables links, clusters and merges.

    Example: sublang network references savedrecs*.txt -o network.html -o figure.pdf
    """
    from sublang.bibliometrics.networks.kinds import kind_named

    plural, looks = kind_named(kind).plural, coloured(looks, colour_by)
    output.check(sublang.BibliometricMap, *files_in(options))
    with workers.project(inputs, reading) as project:
        chosen = project.keywords(options)
        found = sublang.network(kind, documents(project, output, for_terms=True), **chosen)
        links = found.weights.nnz // 2
        say(f"{plural.capitalize()}: {len(found):,}. Links: {links:,}. Clusters: {found.clusters.height}.")
        output.deliver(found, default="network.html", quotes=not no_text, **looks.given())
