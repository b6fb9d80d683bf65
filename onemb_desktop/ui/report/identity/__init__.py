"""The signing identity, and the signers whom the user trusts."""
