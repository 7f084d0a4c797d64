// A guest's QR codes. chromium_linux_test.go reads them from these photographs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { actions, puppet, show, smallPhone } from "./rig.js";

test("a finger reaches the QR code's button, in a ring and over a grid", async (t) => {
  const page = await puppet(t, { viewport: smallPhone });
  for (const players of [8, 24]) {
    await show(page, `${players}/en/lobby`);
    const { x, y, width, height } = await page.locator('[data-verb="open-invite"]').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    assert.equal((await actions(page)).at(-1)?.Verb, "open-invite", `with ${players} players`);
    await sleep(1000); // or the next would be half of a double tap
  }
});

for (const name of ["invite", "site-invite"]) {
  test(`a small phone shows ${name}`, async (t) => {
    const page = await puppet(t, { viewport: smallPhone });
    await show(page, `8/en/${name}`);
    await page.locator(".qr").evaluate((image) => image.decode());
    await page.screenshot({ path: `${process.env.POSTERS}/${name}.png` });
  });
}
