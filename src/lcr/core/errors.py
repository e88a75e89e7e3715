"""What the product refuses, and why."""


class LCRError(ValueError):
    """A refusal, as one sentence that names the cause and the way out."""


class Mismatch(LCRError):
    """A readable receipt that does not agree with itself or with its commitment."""
