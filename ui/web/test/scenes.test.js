// Scenes, as they are seen, heard and felt.

import assert from "node:assert/strict";
import { test } from "node:test";
import { puppet, show, views } from "./rig.js";

const count = (page, selector) => page.locator(selector).count();

/** Draws a changed copy of a view, and returns how many motions that starts. */
function motions(page, name, change = () => {}) {
  const View = structuredClone(views[name]);
  change(View.Screen);
  return page.evaluate((json) => {
    for (const motion of document.getAnimations()) motion.finish();
    engine.report(json);
    return document.getAnimations().length;
  }, JSON.stringify({ View }));
}

test("the table screen always has a sky, and a phone only in a scene", async (t) => {
  const page = await puppet(t);
  for (const [name, sky] of [
    ["8/en/tv-nomination", "day"],
    ["8/en/scene-death", "dawn"],
  ]) {
    await show(page, name);
    assert.equal(await page.locator("[data-sky]").getAttribute("data-sky"), sky);
  }
  await show(page, "8/en/debate");
  assert.equal(await count(page, "[data-sky]"), 0);
});

test("a screen reader hears a scene, and the player's own part first", async (t) => {
  const page = await puppet(t);
  const { Scene, Captions } = views["8/en/scene-lynch"].Screen.Page.Game.Content;
  await motions(page, "8/en/scene-lynch", (s) => Object.assign(s.Page.Game.Content.Scene, { Yours: "You were lynched." }));
  const heard = (await page.locator("#announcer").textContent()).split("\n");
  assert.deepEqual(heard.slice(0, 3), ["You were lynched.", Scene.Title, Captions[0]]);
});

test("each vote turns over once, unless the person wants no motion", async (t) => {
  const page = await puppet(t);
  const vote = (fields) => motions(page, "8/en/scene-votes", (s) => Object.assign(s.Page.Game.Content.Scene, fields));
  assert.notEqual(await vote({ ID: "first" }), 0);
  assert.equal(await vote({ ID: "first" }), 0);
  assert.notEqual(await vote({ ID: "second" }), 0);
  assert.equal(await vote({ ID: "third", Still: true }), 0);
});

test("a shown card stays on its seat", async (t) => {
  const page = await puppet(t);
  await show(page, "12/en/chain-dawn");
  assert.equal(await count(page, '.seat[aria-label*="Hunter"] [data-art="emblem-hunter"]'), 1);
});

test("a phone buzzes on the one screen that asks for it", async (t) => {
  const page = await puppet(t);
  await page.evaluate(() => {
    window.buzzes = 0;
    navigator.vibrate = () => window.buzzes++;
  });
  for (const Buzz of [false, true, false]) await motions(page, "8/en/my-turn", (s) => Object.assign(s, { Buzz }));
  await page.evaluate(() => dispatchEvent(new Event("resize")));
  assert.equal(await page.evaluate(() => window.buzzes), 1);

  await page.evaluate(() => Object.assign(navigator, { vibrate: undefined })); // as in Safari
  await motions(page, "8/en/my-turn", (s) => Object.assign(s, { Buzz: true }));
});
