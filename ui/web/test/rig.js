// Opens the page in Chromium. chromium_linux_test.go serves it, and supplies the views.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** The tour's views, by names such as "8/en/night". */
export const views = JSON.parse(readFileSync(process.env.VIEWS, "utf8"));

/** Returns the names that match. */
export function named(pattern) {
  const names = Object.keys(views).filter((name) => pattern.test(name));
  assert.notEqual(names.length, 0, `no view is named ${pattern}`);
  return names;
}

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

export const smallPhone = { width: 320, height: 568 };
export const phone = { width: 375, height: 667 };

const handset = { viewport: phone, hasTouch: true, locale: "en-GB" };

/** Closes a profile when its test ends. Nothing in it may throw, or break the page's policy. */
function watch(t, context) {
  context.setDefaultTimeout(120_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
}

/** Returns a phone's profile that lasts as long as a test. */
export async function profile(t, options = {}) {
  const context = await browser.newContext({ ...handset, ...options });
  watch(t, context);
  return context;
}

/** Returns a profile on disk, as a phone's is, whose cache is large enough for the engine. */
export async function diskProfile(t, options) {
  const folder = mkdtempSync(join(tmpdir(), "lupus-profile-"));
  const context = await chromium.launchPersistentContext(folder, { executablePath: process.env.CHROMIUM, ...handset, ...options });
  watch(t, context);
  t.after(() => rmSync(folder, { recursive: true }));
  return context;
}

/** Waits until the page shows some words. */
export const says = (page, words) => page.locator("#stage").getByText(words).filter({ visible: true }).first().waitFor();

/** Waits until the engine shows its Home, and no longer the foyer. */
export const atHome = (page) => page.locator('[data-page="home"]').waitFor();

export async function visit(context) {
  const page = await context.newPage();
  await page.goto(`${process.env.PAGE}/t/0123456789`);
  return page;
}

/** Returns a profile whose engines are puppets. One reports what it is given, answers no order, and pulses until it is `silent`. */
export async function theatre(t, options) {
  const context = await profile(t, options);
  await context.route("**/engine.bin", (route) => route.fulfill({ body: "a puppet" }));
  await context.addInitScript(() => {
    // That engine would fail its pin.
    const pinned = fetch;
    window.fetch = (address, options) => pinned(address, { ...options, integrity: "" });
    window.engines = 0;
    window.Worker = class {
      orders = [];
      postMessage(message) {
        if (message instanceof Blob) this.report(window.unpacked ?? { module: {} });
        else if (typeof message === "string") this.orders.push(JSON.parse(message));
        else this.run();
      }
      run() {
        window.engine = this;
        window.engines++;
        setInterval(() => this.silent || this.report('{"Pulse":true}'), 2000);
      }
      report(json) {
        this.onmessage?.({ data: json });
      }
      terminate() {}
    };
  });
  return context;
}

/** Opens the page with a puppet for its engine. */
export const puppet = async (t, options) => started(await visit(await theatre(t, options)));

/** Waits for a page's puppet, and has it say that it is ready. */
export async function started(page) {
  await until(page, () => window.engines > 0);
  await report(page, { Ready: true });
  return page;
}

/** Waits until a function holds in the page. Playwright's own way needs an eval, which the page's policy forbids. */
export async function until(page, holds, argument) {
  for (let tries = 2400; !(await page.evaluate(holds, argument)); tries--) {
    assert.ok(tries > 0, `gave up waiting for ${holds}`);
    await sleep(50);
  }
}

export const report = (page, what) => page.evaluate((json) => engine.report(json), JSON.stringify(what));

/** Returns the actions that the page has asked for since it was last asked. */
export const actions = (page) => page.evaluate(() => engine.orders.splice(0).flatMap((order) => order.Do ?? []));

/** Draws a view. One with a secret is drawn under a held key. */
export function show(page, name) {
  return page.evaluate((json) => {
    const view = JSON.parse(json);
    dispatchEvent(new KeyboardEvent("keyup"));
    engine.report(JSON.stringify({ View: view }));
    const holdButton = document.querySelector(`[data-grip="${view.Screen.SecretPanel?.Secret}"]`);
    holdButton?.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    if (holdButton) engine.report(JSON.stringify({ View: view }));
  }, JSON.stringify(views[name]));
}

/** Draws each view, and wants nothing to be wrong with it. */
export async function inspect(page, names, wrong) {
  const found = [];
  for (const name of names) {
    await show(page, name);
    for (const fault of await wrong(name)) found.push(`${name}: ${fault}`);
  }
  assert.deepEqual(found, []);
}

/** Returns a function that puts real fingers down on, moves them over or lifts them from the page. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...selectors) => {
    const touchPoints = [];
    for (const [id, selector] of selectors.entries()) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      touchPoints.push({ id, x: x + width / 2, y: y + height / 2 });
    }
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame)); // by which the page has heard of it
  };
}
