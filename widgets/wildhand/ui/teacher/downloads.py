"""Files for the browser to save. A download from the server itself would be refused."""

import re
from base64 import b64encode

from wildhand.ui.shared.widget import Json


def file_json(title: str, suffix: str, content: bytes) -> Json:
    """The form that `save` in parts.js takes."""
    name = "_".join(re.findall(r"[^\W_]+", title.lower())) or "wildhand"
    return {"name": f"{name}{suffix}", "content": b64encode(content).decode()}
