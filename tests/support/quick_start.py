"""A plugin that pytest loads before nbval."""

import sys

# nbval brings in jsonschema, which spends seconds on this optional grammar. No notebook needs it.
sys.modules.setdefault("rfc3987_syntax", None)
