import sublang
from sublang.cli.label_options import Labels, Learning
from sublang.cli.options import By, Inputs, Output, Reading
from sublang.cli.printing import say


def run(inputs: Inputs, by: By, learning: Learning, output: Output, labels: Labels, reading: Reading) -> None:
    """Learn the groups. Writes model.sublang, for `sublang classify`.

    Example: sublang train abstracts.csv --by discipline -o model.sublang
    """
    output.check(sublang.Classifier, labels.merge_labels)
    options, corpus = labels.options(), reading.read(inputs, output)
    classifier = sublang.train(corpus, by, **options, **learning.options())
    about = classifier.model_.about
    say(f"Learned {len(classifier.classes_):,} labels from {len(corpus) - about['unlabelled']:,} documents.")
    if about["unlabelled"]:
        say(f"{about['unlabelled']:,} documents are unlabelled and were left out.")
    output.deliver(classifier, default="model.sublang")
