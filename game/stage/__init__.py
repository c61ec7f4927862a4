"""What every game is shown with: its record, scenes and their manager, and the text console."""
