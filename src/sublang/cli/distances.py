import sublang
from sublang.cli.options import Inputs, Output
from sublang.cli.running import documents
from sublang.options.distances import DistanceOptions
from sublang.options.reading import ReadOptions


def run(inputs: Inputs, options: DistanceOptions, output: Output, reading: ReadOptions) -> None:
    """Which texts are alike in style? Gives Delta distances, a dendrogram and a bootstrap consensus tree.

    Save a figure or a .nwk file for the dendrogram, or with --table consensus for the consensus tree.

    Example: sublang distances corpus/ -o distances.html -o distances.csv
    """
    output.check(sublang.Distances)
    project = sublang.Project(tuple(inputs), reading, cache=False)
    result = sublang.distances(documents(project, output), **project.keywords(options))
    nearest = result.nearest.select("text", nearest="other_text", distance="distance", same_author="same_author")
    output.deliver(result, nearest if nearest["same_author"].count() else nearest.drop("same_author"))
