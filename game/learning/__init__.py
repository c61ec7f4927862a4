"""What a child has played, what they know, and what to ask next. It has no input or output."""
