// What phones do to a page, as far as Chromium can imitate it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers, phone, puppet, report, show, smallPhone, started, theatre, until, views, visit } from "./rig.js";

test("the phone's text size sets the page's", async (t) => {
  const page = await puppet(t, { isMobile: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setEmulatedOSTextScale", { scale: 2 });
  await show(page, "8/en/home");
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize), "32px");
});

test("a swipe moves whatever does not fit, in every layout", async (t) => {
  for (const [layout, viewport, text, name] of [
    ["tight", smallPhone, "200%", "8/en/menu"],
    ["tight", smallPhone, "200%", "24/en/night"],
    ["tall", smallPhone, "100%", "8/en/menu"],
    ["wide", { width: 667, height: 375 }, "100%", "8/en/menu"],
  ]) {
    const page = await puppet(t, { viewport });
    await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), text);
    await show(page, name);
    assert.equal(await page.locator("html").getAttribute("data-layout"), layout);
    const devtools = await page.context().newCDPSession(page);
    const [x, y] = [viewport.width / 2, viewport.height / 2];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let by = 20; by <= 120; by += 20)
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - by }] });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await until(page, () => [...document.querySelectorAll("#stage *")].some((e) => e.scrollTop > 0));
  }
});

test("a keyboard that lies over the page covers neither the field nor the gold button", async (t) => {
  const page = await puppet(t);
  const keyboard = (height, offsetTop) =>
    page.evaluate(
      (shape) => {
        for (const [name, value] of Object.entries(shape)) Object.defineProperty(visualViewport, name, { value, configurable: true });
        visualViewport.dispatchEvent(new Event("resize"));
      },
      { height: phone.height - height, offsetTop },
    );
  for (const name of ["8/en/home", "8/ko/home", "8/en/by-code"]) {
    await show(page, name);
    await page.locator("input").last().focus();
    await keyboard(300, 80);
    if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/keyboard-${name.replaceAll("/", "-")}.png` });
    for (const selector of ["input", ".primary"]) {
      const { y, height } = await page.locator(selector).last().boundingBox();
      assert.ok(y >= 80 && y + height <= 80 + phone.height - 300 + 1, `${name}: ${selector} is at ${y}`);
    }
    await keyboard(0, 0);
    assert.equal((await page.locator("#stage").boundingBox()).height, phone.height);
  }
});

test("the page bids for the sound only while it could be heard, and resumes when shown", async (t) => {
  const context = await theatre(t);
  await context.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const page = await started(await visit(context));
  const bids = (wanted) => until(page, (bid) => engine.orders.findLast((order) => "Audio" in order)?.Audio.Plays === bid, wanted);
  await show(page, "8/en/night");
  await page.locator("h1").tap();
  await bids(true);
  await page.evaluate(() => audio.suspend());
  await bids(false);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await bids(true);

  await report(page, { Failure: "stopped" });
  await until(page, () => window.engines === 2);
  await started(page);
  await bids(true);
});

test("a touch on a hold button starts nothing of the browser's", async (t) => {
  const page = await puppet(t);
  await show(page, "8/en/night");
  await page.evaluate(() => addEventListener("touchstart", (event) => (window.prevented = event.defaultPrevented)));
  await (await fingers(page))("touchStart", '[data-grip="note"]');
  assert.equal(await page.evaluate(() => window.prevented), true);
});

test("the screen is kept on for just as long as the model asks", async (t) => {
  const page = await puppet(t);
  const ending = (Awake) => report(page, { View: { ...views["8/en/end"], Screen: { ...views["8/en/end"].Screen, Awake } } });
  await ending(true);
  await until(page, () => document.querySelector("video").src);
  await page.locator("h1").tap();
  await until(page, () => document.querySelector("video").currentTime > 0);
  await ending(true);
  assert.equal(await page.evaluate(() => document.querySelector("video").paused), false);
  await ending(false);
  assert.equal(await page.evaluate(() => document.querySelector("video").paused), true);
});

test("a copy that the browser refuses is reported, and the text can be selected", async (t) => {
  const page = await puppet(t);
  await show(page, "12/ko/share");
  await page.evaluate(() => (document.execCommand = () => false));
  await report(page, { Copy: "a story" });
  assert.ok(await page.evaluate(() => engine.orders.some((order) => order.Uncopied)));
  await page.locator(".leaf p").click();
  assert.ok((await page.evaluate(() => String(getSelection()))).length > 100);
});

test("a reload is asked about only while no device could serve the page", async (t) => {
  const page = await puppet(t);
  let asked = 0;
  page.on("dialog", (dialog) => {
    asked++;
    dialog.dismiss();
  });
  await show(page, "8/en/night");
  await page.locator("h1").tap();
  await report(page, { Stranded: true });
  await Promise.all([page.waitForEvent("dialog"), page.evaluate(() => void setTimeout(() => location.reload()))]);
  await report(page, { Stranded: false });
  await page.reload();
  assert.equal(asked, 1);
});
