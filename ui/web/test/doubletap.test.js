import assert from "node:assert/strict";
import { test } from "node:test";
import { actions, puppet, show } from "./rig.js";

test("a double tap presses only what was there first", async (t) => {
  const page = await puppet(t);
  const session = await page.context().newCDPSession(page);
  await show(page, "8/en/lobby-moving");
  const { x, y, width, height } = await page.locator("footer [data-verb=pick-up]").boundingBox();
  const at = { x: x + width - 30, y: y + height / 2, button: "left", clickCount: 1 };

  // The taps carry their own times, so a busy machine cannot pull them apart.
  const start = Date.now() / 1000;
  const tap = async (seconds) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, ...at, timestamp: start + seconds });
    }
    return (await actions(page)).map((a) => a.Verb);
  };
  assert.deepEqual(await tap(0), ["pick-up"]);
  await show(page, "8/en/lobby");
  assert.deepEqual(await tap(0.2), []);
  assert.deepEqual(await tap(1), ["accept"]);
  assert.deepEqual(await tap(1.2), ["accept"]);
});
