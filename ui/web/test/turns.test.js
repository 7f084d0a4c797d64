// What the page itself does to keep sharers apart. The puppet answers no order, like an engine deep in a proof.

import assert from "node:assert/strict";
import { test } from "node:test";
import { actions, fingers, puppet, report, show, views } from "./rig.js";

const note = '[data-grip="note"]';
const showing = async (page) => (await page.locator("[data-paper]").count()) > 0;
const verbs = async (page) => (await actions(page)).map((action) => action.Verb);
const hers = views["8/en/turn-held"];

/** The same screen in the next person's turn. */
const his = JSON.parse(JSON.stringify(hers).replaceAll(hers.Screen.Page.Game.Sharing.Tenure, "turn 1 2"));

test("a finger that stays down across a hand-over uncovers nothing, nor does a late view", async (t) => {
  const page = await puppet(t);
  const touch = await fingers(page);
  await show(page, "8/en/turn-pick");
  await touch("touchStart", note);
  await report(page, { View: hers });
  assert.ok(await showing(page));
  await report(page, { View: his });
  assert.ok(!(await showing(page)), "his, under her finger");
  await touch("touchStart", note, '[data-grip="card"]');
  await touch("touchEnd");

  await touch("touchStart", note);
  await report(page, { View: hers });
  assert.ok(!(await showing(page)), "hers, under his finger");
});

test("a secret that was read aloud goes with its turn", async (t) => {
  const page = await puppet(t);
  await show(page, "8/en/turn-pick");
  await page.getByRole("button", { name: "Read your note aloud" }).press("Enter");
  await report(page, { View: hers });
  assert.notEqual(await page.locator("#whisper").textContent(), "");
  await report(page, { View: views["8/en/cover-pick"] });
  assert.equal(await page.locator("#whisper").textContent(), "");
});

test("the page takes a turn's screen away by itself", async (t) => {
  const page = await puppet(t);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const endings = {
    "its time": () => page.clock.runFor(1),
    "losing the focus": () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    "being hidden": () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  };
  for (const [how, end] of Object.entries(endings)) {
    const View = structuredClone(hers);
    View.Screen.Page.Game.Sharing.CoversAt = (await page.evaluate(() => Date.now())) + 3000;
    await report(page, { View });
    await page.locator(note).dispatchEvent("keydown", { key: " " });
    await report(page, { View });
    await page.clock.runFor(2999);
    assert.ok(await showing(page), `before ${how}`);
    await end();
    for (const when of ["at once", "after a late view"]) {
      assert.equal(await page.locator("#stage").innerText(), "", `${how}, ${when}`);
      await report(page, { View });
    }
    assert.deepEqual(await verbs(page), ["press", "put-down"], how);
    await report(page, { View: views["8/en/cover-pick"] });
    assert.equal(await page.locator('[data-sharing="passing"] [data-verb="take-turn"]').count(), 1);
  }
});

test("the back key covers a turn", async (t) => {
  const page = await puppet(t);
  await show(page, "8/en/turn-pick");
  await page.locator("h1").click();
  await page.evaluate(() => new Promise((done) => addEventListener("popstate", done) || history.back()));
  assert.deepEqual(await verbs(page), ["put-down"]);
});

test("a code is typed on the pad or a keyboard, and a key does not light up", async (t) => {
  const page = await puppet(t);
  await show(page, "8/en/code");
  const key = page.locator('[data-digit="4"]');
  const ground = () => key.evaluate((e) => getComputedStyle(e).background);
  const resting = await ground();
  await key.hover();
  await page.mouse.down();
  assert.equal(await ground(), resting);
  await page.mouse.up();
  await page.keyboard.press("0");
  await page.keyboard.press("Backspace");
  assert.deepEqual(
    (await actions(page)).map((action) => action.Text ?? action.Verb),
    ["4", "0", "erase-digit"],
  );
});
