"""The Quiz: questions and result."""
