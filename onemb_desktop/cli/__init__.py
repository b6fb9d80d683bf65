"""The command line.

Its exit status:

- 0: Done.
- 1: A check failed, or a run is incomplete. `verify` succeeds only if the report is unchanged, its signer is
  trusted, its figures and pages follow from its marks by the methods that it names, and it matches any project
  given.
- 2: Bad usage or input; nothing changed.
- 70: An unexpected error, which is logged.

With no terminal, a run that costs money or leaves this computer needs `--yes`. These variables of the environment
count:

- `ONEMB_LIBREOFFICE`: LibreOffice's program, where it is not found by itself; empty to do without.
- `ONEMB_HOME`: onemb's own folder: preferences, the identity, trusted signers, backups, copies of packets, the
  error log and the sample. By default the system's folder for application data, such as `~/.local/share/onemb`.
- `ONEMB_PASSPHRASE`: Keeps a new identity in a file encrypted under it, and unlocks that file. No keyring is
  asked.
- `ONEMB_PACKET_PASSPHRASE`: The passphrase of an encrypted packet. Without it, a terminal asks.
- `ONEMB_FILE_PASSPHRASE`: The passphrase of a PKCS#12 file, to read or to write. Without it, a terminal asks.
- `ONEMB_DEBUG`: Also prints an unexpected error's traceback, which may hold your texts.
"""
