"""Keeping the site on a device. The page's half is in ui/offline."""
