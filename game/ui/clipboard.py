"""The system clipboard, which may hold anything at all."""

import pygame


def read() -> str:
    """Return the clipboard's text, or nothing if it holds something else."""
    try:
        return pygame.scrap.get_text()
    except (UnicodeDecodeError, pygame.error) as error:
        import logging  # It is seldom needed, so the start does not load it.

        logging.getLogger(__name__).info("The clipboard holds no usable text: %s", error)
        return ""


def write(text: str) -> bool:
    """Put text on the clipboard, and tell whether that worked. Another program may hold it."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
