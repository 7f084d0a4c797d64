// When the page replaces its engine, and when it must not. The clock is the test's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { report, show, started, theatre, views, visit } from "./rig.js";

async function atNight(t) {
  const context = await theatre(t);
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
  const page = await started(await visit(context));
  await show(page, "8/en/night");
  return page;
}

const engines = (page) => page.evaluate(() => window.engines);
const silence = (page) => page.evaluate(() => (engine.silent = true));

const hide = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a slow proof, a stopped tab and a hidden page are no frozen engine", async (t) => {
  const page = await atNight(t);
  await silence(page);
  await page.clock.runFor(30_000);
  await report(page, { Pulse: true });
  for (let stalls = 0; stalls < 70; stalls++) {
    await page.clock.fastForward(7000);
    await page.clock.runFor(300);
  }
  await hide(page, true);
  await page.clock.runFor(120_000);
  await hide(page, false);
  await page.clock.runFor(30_000);
  assert.equal(await engines(page), 1);
});

test("a frozen engine is replaced, under a covered secret, and the next has longer", async (t) => {
  const page = await atNight(t);
  await page.context().setOffline(true);
  await show(page, "8/en/note");
  assert.equal(await page.locator("[data-paper]").count(), 1);
  await silence(page);
  await page.clock.runFor(41_000);
  assert.equal(await engines(page), 2);
  assert.equal(await page.locator("[data-paper]").count(), 0);

  await report(page, { Ready: true });
  await report(page, { View: views["8/en/note"] });
  assert.equal(await page.locator("[data-paper]").count(), 0);
  await silence(page);
  await page.clock.runFor(70_000);
  assert.equal(await engines(page), 2);
});

test("engines that keep failing are given up on until a tap, and none starts out of view", async (t) => {
  const page = await atNight(t);
  const fail = async () => {
    await report(page, { Failure: "stopped" });
    await page.clock.runFor(2000);
  };
  for (let i = 0; i < 6; i++) await fail();
  assert.equal(await engines(page), 4);
  await page.getByRole("button", { name: "Try again" }).dispatchEvent("click");
  assert.equal(await engines(page), 5);

  await hide(page, true);
  await fail();
  assert.equal(await engines(page), 5);
  await hide(page, false);
  assert.equal(await engines(page), 6);
});

test("a failure now and then is always mended", async (t) => {
  const page = await atNight(t);
  for (let i = 0; i < 5; i++) {
    await report(page, { Failure: "no-storage" });
    await page.clock.runFor(65_000);
  }
  assert.equal(await engines(page), 6);
});
