"""The one error that is meant for a person to read."""


class OccusimError(Exception):
    """Something that the user can fix. The message names the cause and the way out."""
