from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sublang
from sublang.cli.options import KeywordColumns, Keywords, NoText, Output
from sublang.cli.printing import say
from sublang.cli.running import Workers, documents, files_in
from sublang.errors import OptionError
from sublang.options.looks import MapLooks
from sublang.options.maps import MapOptions, keyword_columns
from sublang.options.reading import ReadOptions

ColourBy = Annotated[str | None, Option(metavar="COLUMN", help="The same as --color-by.")]


def coloured(looks: MapLooks, colour_by: str | None) -> MapLooks:
    if colour_by is None:
        return looks
    looks.refuse(["color_by"], "and --colour-by are one option. Give it once.")
    return replace(looks, color_by=colour_by)


def run(
    output: Output,
    options: MapOptions,
    looks: MapLooks,
    reading: ReadOptions,
    workers: Workers,
    inputs: Annotated[
        list[Path] | None, Argument(metavar="INPUT...", help="Files, folders or archives of documents.", readable=False)
    ] = None,
    keywords: Keywords = False,
    keyword_column: KeywordColumns = None,
    network: Annotated[
        Path | None, Option(metavar="FILE", help="Map a VOSviewer network or JSON file instead.")
    ] = None,
    map_file: Annotated[
        Path | None, Option(metavar="FILE", help="A VOSviewer map file, with labels, places or clusters.")
    ] = None,
    colour_by: ColourBy = None,
    no_text: NoText = False,
) -> None:
    """How is the field organised? Writes an interactive term map to map.html.

    Also saves figures (.svg, .png, .pdf), GraphML, and VOSviewer's files: .json, a map file (.txt) and a network
    file (a name that ends in network.txt).

    Example: sublang map savedrecs*.txt -o map.html -o figure.pdf
    """
    ready = [path for path in (network, map_file) if path]
    if bool(inputs) == bool(ready):
        raise OptionError("Give either files of documents, or --network FILE. Try: sublang map --help")
    if ready:
        reading.refuse(reading.given(), "is for documents, and a network has none.")
    looks = coloured(looks, colour_by)
    output.check(sublang.TermMap, *ready, *files_in(options))
    options = replace(options, keywords=keyword_columns(keywords, keyword_column))
    with workers.project(inputs or (), reading) as project:
        chosen = project.keywords(options)
        source = (
            documents(project, output, for_terms=not options.keywords)
            if inputs
            else sublang.load(*ready, kind="network")
        )
        field_map = sublang.term_map(source, **chosen)
        say(f"Terms: {len(field_map):,}. Links: {field_map.weights.nnz // 2:,}. Clusters: {field_map.clusters.height}.")
        output.deliver(field_map, default="map.html", quotes=not no_text, **looks.given())
