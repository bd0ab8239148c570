"""RDF, parsed by rdflib, which is slow to import."""

import logging
import re

import rdflib

from sublang.errors import FormatError, SublangError

BASE = "http://sublang.invalid/"  # for relative addresses; never opened


def parse_into(graph: rdflib.Graph, text: str, syntax: str) -> rdflib.Graph:
    logging.getLogger("rdflib").addHandler(logging.NullHandler())
    try:
        # The text is decoded already, whatever its declaration says. With no base, rdflib would take the user's folder.
        return graph.parse(data=re.sub(r"\A\s*<\?xml.*?\?>", "", text), format=syntax, publicID=BASE)
    except SublangError:
        raise
    except Exception as error:  # Its parsers have no error type in common.
        raise FormatError(f"The SKOS file is broken or cut short ({str(error)[:200]}). Export it again.") from error
