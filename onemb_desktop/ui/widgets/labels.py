"""Labels and tooltips. Each shows its text as typed, never as markup."""
