"""What a judge is fit for: its uses, and all that decides or qualifies them."""
