import plistlib
import re
import tempfile
import unittest
from pathlib import Path

import plist

ROOT = Path(__file__).parent.parent


class Patch(unittest.TestCase):
    def check(self, info, resources, form):
        with tempfile.TemporaryDirectory() as folder:
            app = Path(folder)
            (app / info).parent.mkdir(exist_ok=True)
            (app / info).write_bytes(plistlib.dumps({"CFBundleName": "Lupus"}, fmt=form))

            plist.patch(app)

            keys = plistlib.loads((app / info).read_bytes())
            self.assertEqual(keys["CFBundleName"], "Lupus")
            self.assertEqual(keys["NSBonjourServices"], [plist.SERVICE])
            self.assertIn("Wi-Fi", keys["NSLocalNetworkUsageDescription"])
            korean = (app / resources / "ko.lproj/InfoPlist.strings").read_text("utf-16")
            self.assertRegex(korean, '^"NSLocalNetworkUsageDescription" = "[가-힣].*";$')

    def test_ios(self):
        self.check("Info.plist", ".", plistlib.FMT_BINARY)

    def test_macos(self):
        self.check("Contents/Info.plist", "Contents/Resources", plistlib.FMT_XML)

    def test_the_service_is_the_one_that_tables_advertise(self):
        source = "".join(path.read_text("utf-8") for path in ROOT.glob("p2p/internal/lan/*.go"))
        self.assertEqual(re.findall(r'\bservice\s*= "(.*)"', source), [plist.SERVICE])

    def test_the_mac_may_listen_and_dial(self):
        granted = plistlib.loads((ROOT / "packaging/macos.entitlements").read_bytes())
        self.assertTrue(granted["com.apple.security.network.client"])
        self.assertTrue(granted["com.apple.security.network.server"])


if __name__ == "__main__":
    unittest.main()
