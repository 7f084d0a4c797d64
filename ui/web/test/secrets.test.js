// The tells of docs/app.md. The puppet answers no order, like an engine deep in a proof.

import assert from "node:assert/strict";
import { test } from "node:test";
import { actions, fingers, named, puppet, report, show, views } from "./rig.js";

const note = '[data-grip="note"]';
const showing = async (page) => (await page.locator("[data-paper]").count()) > 0;
const answer = (page) => report(page, { View: views["8/en/note"] });

test("covered screens are alike for every card", async (t) => {
  const page = await puppet(t);
  const seen = new Set();
  for (const name of named(/\/en\/covered$/)) {
    await show(page, name.replace("covered", "card"));
    await show(page, name);
    seen.add((await page.locator("body").innerHTML()).replace(/blob:[^"]*| src=""/g, "") + (await page.screenshot()).toString("base64"));
  }
  assert.equal(seen.size, 1);
});

/** Returns the screen's mean red, green and blue, its mean brightness, and the light that it sheds. */
async function glow(page) {
  return page.evaluate(
    async (base64) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const counts = [0, 1, 2].map(() => Array(256).fill(0));
      for (let i = 0; i < data.length; i++) if (i % 4 < 3) counts[i % 4][data[i]]++;
      const means = (of) => counts.map((channel) => channel.reduce((sum, n, value) => sum + n * of(value), 0) / (data.length / 4));
      const luma = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b;
      const [red, green, blue] = means((value) => value);
      return { red, green, blue, brightness: luma([red, green, blue]), light: luma(means((value) => (value / 255) ** 2.2)) };
    },
    (await page.screenshot()).toString("base64"),
  );
}

const ofEveryCard = (ending) => named(new RegExp(`^(?!markup)[a-z-]+/${ending}$`));

/** Checks that each measure of a secret's glow differs between cards by less than its limit. */
async function checkGlow(t, secrets, limits) {
  const page = await puppet(t);
  for (const ending of secrets.flatMap((secret) => [`en/${secret}`, `ko/${secret}`])) {
    const glows = [];
    for (const name of ofEveryCard(ending)) {
      await show(page, name);
      assert.ok(await showing(page), name);
      glows.push(await glow(page));
    }
    for (const [measure, limit] of Object.entries(limits)) {
      const values = glows.map((g) => g[measure]);
      const spread = Math.max(...values) / Math.min(...values) - 1;
      t.diagnostic(`${ending}, ${measure}: ${(100 * spread).toFixed(2)}%`);
      assert.ok(spread < limit, `${ending}, ${measure}: ${values}`);
    }
  }
}

test("a small card and a note glow alike for every card", (t) =>
  checkGlow(t, ["card", "note"], { brightness: 0.02, red: 0.15, green: 0.04, blue: 0.04 }));

test("a large card glows alike for every card", (t) =>
  checkGlow(t, ["first-look", "large"], { brightness: 0.02, red: 0.02, green: 0.02, blue: 0.02, light: 0.1 }));

test("a large card comes whole with the finger, and fetches nothing", async (t) => {
  const page = await puppet(t);
  await show(page, "8/en/dealt");
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  for (const name of ofEveryCard("../first-look")) {
    await show(page, "8/en/dealt");
    await page.locator('[data-grip="card"]').dispatchEvent("keydown", { key: " " });
    const inTheSameTask = await page.evaluate(
      (json) => {
        engine.report(json);
        const { complete, width } = document.querySelector(".portrait");
        return { complete, large: width > 100, moving: document.querySelector(".veil").getAnimations({ subtree: true }).length };
      },
      JSON.stringify({ View: views[name] }),
    );
    assert.deepEqual(inTheSameTask, { complete: true, large: true, moving: 0 }, name);
  }
  assert.deepEqual(fetched, []);
});

test("a held finger outlasts redraws, and the page covers by itself", async (t) => {
  const page = await puppet(t);
  const touch = await fingers(page);
  const endings = {
    "letting go": () => touch("touchEnd"),
    "a cancelled touch": () => touch("touchCancel"),
    "wandering off": () => touch("touchMove", "h1"),
    "a second finger": () => touch("touchStart", note, "h1"),
    "a second finger on the other button": () => touch("touchStart", note, '[data-grip="card"]'),
    "losing the focus": () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    "being hidden": () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  };
  for (const [how, end] of Object.entries(endings)) {
    await show(page, "8/en/night");
    await actions(page);
    await touch("touchStart", note);
    await touch("touchStart", note);
    await report(page, { View: views["24/en/dawn"] });
    await answer(page);
    assert.ok(await showing(page), `before ${how}`);
    await end();
    assert.ok(!(await showing(page)), `after ${how}`);
    await answer(page);
    assert.ok(!(await showing(page)), `after ${how}, a late view`);
    assert.deepEqual(await actions(page), [{ Verb: "press", Text: "note" }], how);
    if (!/letting go|cancelled/.test(how)) await touch("touchEnd");
  }
});

test("a tap shows a secret for five seconds", async (t) => {
  const page = await puppet(t);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await report(page, { Settings: { Timed: true } });
  await show(page, "8/en/night");
  await page.locator(note).tap();
  await answer(page);
  await page.clock.runFor(4999);
  assert.ok(await showing(page));
  await page.clock.runFor(1);
  assert.ok(!(await showing(page)));
});

test("a screen reader hears the phase, and a secret only when it asks", async (t) => {
  const page = await puppet(t);
  const [secret] = views["8/en/note"].Screen.SecretPanel.Lines;
  const heard = () => page.locator("body").ariaSnapshot();
  await show(page, "8/en/note");
  assert.match(await page.getByRole("status").textContent(), /Night 1\nFirst pick/);
  assert.ok((await showing(page)) && !(await heard()).includes(secret));

  await show(page, "8/en/night");
  await page.getByRole("button", { name: "Read your note aloud" }).press("Enter");
  await answer(page);
  assert.ok(!(await showing(page)) && (await heard()).includes(secret));
});
