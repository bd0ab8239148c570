import sublang
from sublang.cli.options import By, Inputs, Output
from sublang.cli.printing import say
from sublang.cli.running import documents, files_in
from sublang.errors import OptionError
from sublang.options.classifying import TrainOptions
from sublang.options.reading import ReadOptions


def run(inputs: Inputs, by: By, options: TrainOptions, output: Output, reading: ReadOptions) -> None:
    """Learn the groups. Writes model.sublang, for `sublang classify`.

    Example: sublang train abstracts.csv --by discipline -o model.sublang
    """
    if output.table is not None or output.top is not None:
        raise OptionError("A model has no tables. Leave out `table` and `top`.")
    output.check(sublang.Classifier, *files_in(options))
    project = sublang.Project(tuple(inputs), reading, cache=False)
    keywords, corpus = project.keywords(options), documents(project, output)
    classifier = sublang.train(corpus, by, **keywords)
    about = classifier.model_.about
    say(f"Learned {len(classifier.classes_):,} labels from {len(corpus) - about['unlabelled']:,} documents.")
    output.deliver(classifier, default="model.sublang")
