"""A finished map of terms."""

from dataclasses import fields

from sublang.networks.result import NetworkMap


class TermMap(NetworkMap):
    """`table` has `term`, `forms`, `x`, `y`, `cluster`, `documents` and further measures of each term."""

    outputs = NetworkMap.outputs

    @classmethod
    def of(cls, found: NetworkMap) -> "TermMap":
        return cls(**{own.name: getattr(found, own.name) for own in fields(found)})
