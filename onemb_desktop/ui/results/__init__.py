"""What the pages of figures share: Agreement, Scores and Value."""
