// What a guest can do while the engine downloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { actions, atHome, profile, report, says, show, smallPhone, started, theatre, views, visit } from "./rig.js";

/** Opens the page, and holds its engine back until `arrive` is called. */
async function waiting(context) {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await context.route("**/engine.bin", (route) => arrived.then(() => route.fallback()));
  const page = await visit(context);
  await page.locator("input").waitFor();
  return { page, arrive };
}

/** Presses by the keyboard, since a tap that follows another at once is taken for its second half. */
const press = (page, verb) => page.locator(`[data-verb="${verb}"]:not([inert] *)`).first().press("Enter");

const splash = { View: { Language: "en", Screen: { ...views["8/en/home"].Screen, Page: { ID: "splash" } } } };

test("a name and its half-typed syllable carry over to the real engine, in the language that was chosen", async (t) => {
  const { page, arrive } = await waiting(await profile(t));
  const session = await page.context().newCDPSession(page);
  const compose = (text) => session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await press(page, "set-language");
  await page.getByLabel("이름").fill("지");
  await compose("미");
  arrive();
  await atHome(page);
  await compose("민");
  await page.keyboard.insertText("민");
  assert.equal(await page.locator("input:focus").inputValue(), "지민");
  await page.locator('input[value="지민"]').waitFor(); // as the engine has it
  await says(page, "자리에 앉기");
});

test("a guest who has asked for a seat takes it once the device has opened, and reads on in the lobby", async (t) => {
  const { page, arrive } = await waiting(await theatre(t));
  await page.getByLabel("Your name").fill("Mina");
  await page.keyboard.press("Enter");
  await says(page, "You will be seated");
  for (const verb of ["open-learn", "open-lesson", "open-lesson"]) await press(page, verb);
  arrive();
  await started(page);
  await report(page, splash);
  assert.deepEqual(await actions(page), []);
  await show(page, "8/en/home");
  assert.deepEqual(await actions(page), [{ Verb: "set-name", Text: "Mina" }, { Verb: "sit" }]);

  await show(page, "8/en/lobby");
  await says(page, "2/8");
  await page.keyboard.press("Escape");
  await says(page, "1/8");
  await press(page, "dismiss");
  assert.equal(await page.locator(".sheet").count(), 0);
  assert.deepEqual(await actions(page), []);
});

test("a guest who has cancelled is not seated", async (t) => {
  const { page, arrive } = await waiting(await theatre(t));
  for (const verb of ["sit", "dismiss"]) await press(page, verb);
  arrive();
  await show(await started(page), "8/en/home");
  assert.deepEqual(await actions(page), []);
});

test("a game that the browser is already in takes the foyer's place at once", async (t) => {
  const { page, arrive } = await waiting(await theatre(t));
  for (const verb of ["sit", "open-learn"]) await press(page, verb);
  arrive();
  await show(await started(page), "8/en/debate");
  assert.equal(await page.locator(".sheet").count(), 0);
  assert.deepEqual(await actions(page), []);
});

for (const locale of ["en", "ko"]) {
  test(`all of How to play can be read on a small phone, in ${locale}`, async (t) => {
    const { page } = await waiting(await theatre(t, { locale, viewport: smallPhone, reducedMotion: "reduce" }));
    await page.evaluate(axe.source);
    const titles = new Set();
    const steps = ["sit", "open-learn", "open-legend", "go-back", ...Array(8).fill("open-lesson"), "open-gallery"];
    for (const [i, verb] of [...steps, "dismiss"].entries()) {
      if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/foyer-${locale}-${i}.png` });
      await press(page, verb);
      const { violations } = await page.evaluate(() => axe.run());
      assert.deepEqual(
        violations.filter((v) => ["serious", "critical"].includes(v.impact)),
        [],
      );
      for (const title of await page.locator("#sheet-title").allTextContents()) titles.add(title);
    }
    assert.equal(titles.size, 11);
  });
}
