"""usage: plist.py APP

Adds to an iOS or macOS bundle the keys that Fyne's tool cannot. Without them
Apple's systems keep the app off the local network. Sign the bundle afterwards.
"""

import plistlib
import sys
from pathlib import Path

SERVICE = "_lupus._tcp"
USAGE = "NSLocalNetworkUsageDescription"
REASONS = {
    "en": "Lupus finds the other players on this Wi-Fi and plays with their devices.",
    "ko": "같은 Wi-Fi에 있는 다른 참가자의 기기를 찾아 함께 게임하는 데 필요합니다.",
}


def patch(app):
    mac = (app / "Contents").is_dir()
    path = app / ("Contents/Info.plist" if mac else "Info.plist")
    resources = app / "Contents/Resources" if mac else app

    info = plistlib.loads(path.read_bytes())
    info[USAGE] = REASONS["en"]
    info["NSBonjourServices"] = [SERVICE]
    info["CFBundleDevelopmentRegion"] = "en"
    info["CFBundleLocalizations"] = list(REASONS)
    if mac:
        info["LSApplicationCategoryType"] = "public.app-category.board-games"
        info["LSMinimumSystemVersion"] = "12.0"
    path.write_bytes(plistlib.dumps(info))

    for language, reason in REASONS.items():
        folder = resources / f"{language}.lproj"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "InfoPlist.strings").write_text(f'"{USAGE}" = "{reason}";\n', encoding="utf-16")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        patch(Path(sys.argv[1]))
    except (OSError, plistlib.InvalidFileException) as error:
        sys.exit(f"Cannot patch {sys.argv[1]}: {error}")
