// Typing, dragging, keys, motion and files.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { actions, fingers, puppet, report, show, views } from "./rig.js";

test("a Hangul syllable half typed outlasts a redraw, and Enter takes a seat", async (t) => {
  const page = await puppet(t);
  const session = await page.context().newCDPSession(page);
  const compose = (text) => session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await show(page, "8/en/host-gone");
  await page.getByLabel("Your name").fill("지");
  await compose("미");
  await show(page, "8/en/home");
  await compose("민");
  await page.keyboard.insertText("민");
  await page.keyboard.press("Enter");
  assert.deepEqual((await actions(page)).slice(-2), [{ Verb: "set-name", Text: "지민" }, { Verb: "sit" }]);
});

test("a seat is dragged to its place, or tapped", async (t) => {
  const page = await puppet(t);
  const touch = await fingers(page);
  await show(page, "8/en/lobby");
  await touch("touchStart", '[data-seat="2"]');
  await touch("touchMove", '[data-seat="5"]');
  await show(page, "8/en/lobby");
  await touch("touchEnd");
  assert.deepEqual(await actions(page), [{ Verb: "arrange", Seat: 2, To: 5 }]);
  await page.getByRole("button", { name: "Sora" }).click();
  assert.deepEqual(await actions(page), [{ Verb: "pick-up", Text: "Sora" }]);
});

test("the focus follows the game, and goes into a sheet and back", async (t) => {
  const page = await puppet(t);
  const focused = () => page.evaluate(() => document.activeElement.dataset.verb ?? document.activeElement.role);
  await show(page, "8/en/deal");
  await page.keyboard.press("Tab");
  await show(page, "8/en/dealt");
  assert.equal(await focused(), "ready");
  await show(page, "8/en/night");
  assert.equal(await focused(), "choose");

  await page.getByRole("button", { name: "Menu" }).focus();
  await show(page, "8/en/menu");
  assert.equal(await focused(), "dialog");
  await page.keyboard.press("Escape");
  assert.deepEqual(await actions(page), [{ Verb: "go-back" }]);
  await show(page, "8/en/debate");
  assert.equal(await focused(), "open-menu");
});

test("each piece of news moves something, once", async (t) => {
  const page = await puppet(t);
  for (const [name, Event, From, To] of [
    ["deal", "deck-passed", 2],
    ["dealt", "cards-dealt"],
    ["nomination", "token-cast", 0, 5],
    ["end", "game-ended"],
  ]) {
    const View = structuredClone(views[`8/en/${name}`]);
    (View.Screen.Page.End ?? View.Screen.Page.Game.Content.Ring).News = { Event, From, To, Age: 0 };
    const motions = () =>
      page.evaluate((json) => {
        engine.report(json);
        return document.getAnimations().map((motion) => motion.finish()).length;
      }, JSON.stringify({ View }));
    assert.ok((await motions()) > 0, Event);
    assert.equal(await motions(), 0, Event);
  }
});

test("a record is saved under its name, and opened", { timeout: 120_000 }, async (t) => {
  const page = await puppet(t);
  const [download] = await Promise.all([page.waitForEvent("download"), report(page, { Save: { Name: "a.lupus", Content: "AP8=" } })]);
  assert.equal(download.suggestedFilename(), "a.lupus");
  assert.deepEqual(await (await download.createReadStream()).toArray(), [Buffer.of(0, 255)]);

  const picking = page.waitForEvent("filechooser");
  await show(page, "8/en/past");
  await page.getByRole("button", { name: "Open a record" }).tap();
  await report(page, { PickRecord: true });
  await (await picking).setFiles({ name: "b.lupus", mimeType: "application/octet-stream", buffer: Buffer.of(0, 255) });
  const read = () => page.evaluate(() => engine.orders.find((order) => order.Read)?.Read);
  while (!(await read())) await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.deepEqual(await read(), { Name: "b.lupus", Content: "AP8=" });
});

test("a story is copied, and saved as a picture", async (t) => {
  const page = await puppet(t, { permissions: ["clipboard-read"] });
  await show(page, "12/ko/share");
  const text = views["12/ko/share"].Screen.Sheet.Blocks[0].Text.Lines[0];
  await page.locator('[data-verb="copy-story"]').tap();
  await report(page, { Copy: text });
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);

  const saved = page.waitForEvent("download");
  await report(page, { Picture: { Name: "story.png", Recap: views["12/ko/end"].Screen.Page.End.Recap } });
  const png = readFileSync(await (await saved).path());
  if (process.env.PICTURES) writeFileSync(`${process.env.PICTURES}/story.png`, png);
  assert.equal(png.readUInt32BE(16), 800);
  assert.ok(png.readUInt32BE(20) > 1500, "it is as tall as the story");
});
