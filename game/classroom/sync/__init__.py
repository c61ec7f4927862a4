"""The child's side: saves each result here and in the class folder, and loads their history."""
