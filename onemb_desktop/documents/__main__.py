"""Where a helper process starts."""

from onemb_desktop.documents.helper import serve

serve()
