"""What the package raises."""


class GcasError(Exception):
    """gcas could not do what was asked. A flight that fails is no error."""


class InputError(GcasError, ValueError):
    """A scenario, option, file or array was refused, for the reason in the message."""
