// The page with its real engine, and without. No table answers at this address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { profile, puppet, report, visit } from "./rig.js";

const says = (page, words) => page.locator("#stage").getByText(words).first().waitFor();

test("a practice reaches the night, with sound and the screen kept on, and a newer tab takes it over", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.drum = new Promise((resolve) => {
      AudioBufferSourceNode.prototype.start = function () {
        if (this.loop) resolve(Math.max(...this.buffer.getChannelData(0).subarray(0, 10_000)));
        start.call(this);
      };
    });
  });
  const page = await visit(context);
  await says(page, "scan another device's code");
  for (const verb of ["open-practice", "practise", "accept"]) await page.locator(`[data-verb="${verb}"]`).tap();

  await page.locator('[data-grip="card"]').hover();
  await page.mouse.down();
  assert.match(await page.locator("[data-paper]").textContent(), /^(Villager|Werewolf|Seer)/);
  await page.mouse.up();
  await page.locator('[data-verb="ready"]').tap();
  await page.locator('[data-verb="choose"]').first().tap();
  await says(page, "Your pick is in");
  assert.ok((await page.evaluate(() => drum)) > 0.1);
  assert.equal(await page.evaluate(() => document.querySelector("video").paused), false);

  const newer = await visit(context);
  await says(newer, "Your seat is still yours.");
  await says(page, "Lupus is open in another tab");
});

test("without storage, the page says what to do, in the browser's language", async (t) => {
  const context = await profile(t, { locale: "ko-KR" });
  await context.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    const refuse = 'IDBFactory.prototype.open = () => { throw new DOMException("refused", "SecurityError"); };';
    await route.fulfill({ response, body: refuse + (await response.text()) });
  });
  await says(await visit(context), "이 브라우저에는 자리를 저장할 수 없습니다");
});

test("without WebAssembly or scripts, the page says what to do", async (t) => {
  const lockedDown = await profile(t);
  await lockedDown.addInitScript(() => delete window.WebAssembly);
  await says(await visit(lockedDown), "Lockdown Mode");
  await says(await visit(await profile(t, { javaScriptEnabled: false })), "turn JavaScript on");
});

test("another app's browser is warned of, and a download that breaks off is explained", async (t) => {
  const context = await profile(t, { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 KAKAOTALK 10.4.0" });
  await context.route("**/engine.wasm", (route) => route.abort());
  const page = await visit(context);
  await says(page, "Open this in your own browser");
  await page.getByRole("button", { name: "Play here anyway" }).tap();
  await says(page, "The game did not arrive");
});

test("the frozen sample of a browser's settings reaches the engine", async (t) => {
  const frozen = { Name: "민수", Language: "ko", Timed: true, Muted: true, Still: true, Table: '{"Wolves":3}' };
  const page = await puppet(t);
  await page.evaluate((json) => localStorage.setItem("lupus.settings", json), JSON.stringify(frozen));
  await page.reload();
  await report(page, { Ready: true });
  assert.deepEqual(await page.evaluate(() => engine.orders.find((order) => order.Start).Start), frozen);
});
