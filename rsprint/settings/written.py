"""A model's values as one would type them."""

from functools import partial

from msgspec import Struct, structs

from rsprint.inputs.yaml.writer import Plain
from rsprint.settings.values import Paper


def as_written(value: object, *, defaults: bool = True, unit: str = "") -> Plain:
    """Without `defaults`, fields that have theirs are left out. `unit` follows each float."""
    written = partial(as_written, defaults=defaults, unit=unit)
    match value:
        case Struct():
            fields = ((field, getattr(value, field.name)) for field in structs.fields(value))
            return {
                field.name: written(each)
                for field, each in fields
                if each is not None and (defaults or each != field.default)
            }
        case Paper():
            return value.name
        case dict():
            return {key: written(each) for key, each in value.items()}
        case tuple():
            return list(map(written, value))
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.10g}{unit}"
    return str(value)
