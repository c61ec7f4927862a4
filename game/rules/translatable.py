"""The mark for a sentence that will be translated later. The rules themselves know no language."""


def N_(message: str) -> str:  # noqa: N802 (gettext's name for it)
    """Mark a sentence for the translators. `wording` translates it when it is shown."""
    return message
