"""Draw the site's home-screen icons from the card back. It needs rsvg-convert."""

import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
ICONS = ROOT / "widgets/wildhand/hosts/site/offline/icons"
# Pixels, and how much of the picture shows. A mask may cut all but the middle 80%.
SIZES = {"192": (192, 128), "512": (512, 128), "maskable": (512, 150), "apple": (180, 136)}


def main() -> None:
    back = (ROOT / "data/art/card-back.svg").read_text(encoding="utf-8")
    for name, (pixels, side) in SIZES.items():
        square = back.replace("0 0 240 180", f"{120 - side // 2} {90 - side // 2} {side} {side}")
        command = ["rsvg-convert", "--width", str(pixels), "--height", str(pixels)]
        drawn = subprocess.run(command, input=square.encode(), capture_output=True, check=True)
        icon = Image.open(BytesIO(drawn.stdout)).convert("RGB").quantize(48)
        icon.save(ICONS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
