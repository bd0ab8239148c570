from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

import sublang
from sublang.cli.options import NoText, Output, Reading, Seed, Tagging, TermChoices, pairs, tagged_documents
from sublang.cli.printing import say
from sublang.errors import OptionError


def run(
    output: Output,
    choices: TermChoices,
    reading: Reading,
    tagging: Tagging,
    inputs: Annotated[
        list[Path] | None, Argument(metavar="INPUT...", help="Files, folders or archives of documents.", readable=False)
    ] = None,
    terms: Annotated[
        int | None, Option(min=3, metavar="N", help="How many terms. By default it grows with the corpus.")
    ] = None,
    keywords: Annotated[
        bool, Option("--keywords", help="Map the authors' keywords instead of terms from the texts.")
    ] = False,
    keyword_column: Annotated[
        list[str] | None, Option(metavar="COLUMN", help="Map another column, such as index_keywords. May be repeated.")
    ] = None,
    network: Annotated[
        Path | None, Option(metavar="FILE", help="Map a VOSviewer network or JSON file instead.")
    ] = None,
    map_file: Annotated[
        Path | None, Option(metavar="FILE", help="A VOSviewer map file, with labels, places or clusters.")
    ] = None,
    counting: Annotated[
        Literal["binary", "full"], Option(help="Count a term once in a document, or every time.")
    ] = "binary",
    attraction: Annotated[float | None, Option(metavar="X", help="The layout's attraction; 2 by default.")] = None,
    repulsion: Annotated[
        float | None, Option(metavar="X", help="Its repulsion; 1 by default. 0 spreads terms evenly.")
    ] = None,
    resolution: Annotated[
        float | None, Option(min=0, metavar="X", help="Higher gives more clusters; 1 by default.")
    ] = None,
    min_cluster_size: Annotated[
        int | None, Option(min=1, metavar="N", help="Smaller clusters join their nearest.")
    ] = None,
    cluster_name: Annotated[
        list[str] | None, Option(metavar="NUMBER=NAME", help="Name a cluster. May be repeated.")
    ] = None,
    stability: Annotated[
        bool, Option("--stability", help="Measure how firmly each term belongs to its cluster.")
    ] = False,
    starts: Annotated[
        int | None, Option(min=1, max=1000, metavar="N", help="Starts of the layout, of which the best is kept.")
    ] = None,
    color_by: Annotated[
        str,
        Option(
            "--color-by",
            "--colour-by",
            metavar="COLUMN",
            help="cluster, year, citations, stability or a numeric column.",
        ),
    ] = "cluster",
    size_by: Annotated[Literal["documents", "links"], Option(help="What the size of a circle shows.")] = "documents",
    theme: Annotated[
        Literal["light", "dark"] | None, Option(help="For figures, and for the page when it opens.")
    ] = None,
    no_text: NoText = False,
    seed: Seed = 0,
) -> None:
    """How is the field organised? Writes an interactive term map to map.html.

    Also saves figures (.svg, .png, .pdf), GraphML, and VOSviewer's files: .json, a map file (.txt) and a network
    file (a name that ends in network.txt).

    Example: sublang map savedrecs*.txt -o map.html -o figure.pdf
    """
    ready = [path for path in (network, map_file) if path]
    if bool(inputs) == bool(ready):
        raise OptionError("Give either files of documents, or --network FILE. Try: sublang map --help")
    if ready and reading != Reading():
        raise OptionError("A network has no documents to select or clean. Leave out --where, --years and the like.")
    names = pairs(cluster_name, "--cluster-name", "NUMBER=NAME")
    if not all(number.isdecimal() for number, _ in names):
        raise OptionError("--cluster-name takes NUMBER=NAME, such as 1=Sensors.")
    output.check("TermMap", *ready, *choices.files)
    options = choices.options()
    source: Any
    if not inputs:
        source = sublang.load(*ready, kind="network")
    elif keywords or keyword_column:
        source = reading.read(inputs, output)
    else:
        source = tagged_documents(inputs, output, reading, tagging)
    field_map = sublang.term_map(
        source,
        terms=terms,
        keywords=[*(["keywords"] if keywords else []), *(keyword_column or ())],
        counting=counting,
        attraction=attraction,
        repulsion=repulsion,
        resolution=resolution,
        min_cluster_size=min_cluster_size,
        cluster_names={int(number): name for number, name in names},
        stability=stability,
        starts=starts,
        seed=seed,
        **options,
    )
    say(f"Terms: {len(field_map):,}. Links: {field_map.weights.nnz // 2:,}. Clusters: {field_map.clusters.height}.")
    output.deliver(field_map, default="map.html", quotes=not no_text, color_by=color_by, size_by=size_by, theme=theme)
