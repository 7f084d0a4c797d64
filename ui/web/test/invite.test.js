// A guest's QR codes. chromium_linux_test.go reads them from these photographs.

import { test } from "node:test";
import { puppet, show, smallPhone } from "./rig.js";

for (const name of ["invite", "site-invite"]) {
  test(`a small phone shows ${name}`, async (t) => {
    const page = await puppet(t, { viewport: smallPhone });
    await show(page, `8/en/${name}`);
    await page.locator(".qr").evaluate((image) => image.decode());
    await page.screenshot({ path: `${process.env.POSTERS}/${name}.png` });
  });
}
