// The page with its real engine, and without. No table answers at this address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tamper } from "../browsertest/tamper.js";
import { atHome, profile, puppet, says, started, theatre, until, visit } from "./rig.js";

test("a practice reaches the night, with sound and the screen kept on, outlasts a lost database, and a newer tab takes it over", async (t) => {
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

  const seat = () => page.locator("[data-seat][data-mine]").getAttribute("data-seat");
  const [before, [first]] = [await seat(), page.workers()];
  const replaced = page.waitForEvent("worker");
  await first.evaluate(() => {
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
  await replaced; // at the game's next write
  await says(page, "Your seat is still yours.");
  await page.locator(".primary").tap();
  assert.equal(await seat(), before);

  const newer = await visit(context);
  await says(newer, "Your seat is still yours.");
  await says(page, "Lupus is open in another tab");
});

test("without storage, the page says what to do, in the browser's language", async (t) => {
  const context = await profile(t, { locale: "ko-KR" });
  await tamper(context, 'IDBFactory.prototype.open = () => { throw new DOMException("refused", "SecurityError"); }');
  await says(await visit(context), "이 브라우저에는 자리를 저장할 수 없습니다");
});

test("without WebAssembly or scripts, the page says what to do", async (t) => {
  const lockedDown = await profile(t);
  await lockedDown.addInitScript(() => delete window.WebAssembly);
  await says(await visit(lockedDown), "Lockdown Mode");
  await says(await visit(await profile(t, { javaScriptEnabled: false })), "turn JavaScript on");
});

test("a tab that is blocked by another says so, and goes on by itself", async (t) => {
  const context = await profile(t);
  const other = await context.newPage();
  await other.goto(`${process.env.PAGE}/nothing`);
  await other.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open("lupus", 1);
        request.onupgradeneeded = () => ["values", "owner"].map((name) => request.result.createObjectStore(name));
        request.onsuccess = () => {
          const owner = request.result.transaction("owner", "readwrite").objectStore("owner");
          const hold = () => (owner.get("token").onsuccess = hold);
          resolve(void hold());
        };
      }),
  );
  const page = await visit(context);
  await says(page, "Close your other Lupus tabs");
  await other.close();
  await atHome(page);
});

test("an old browser, and a phone short of memory, are told apart from Lockdown Mode", async (t) => {
  const old = await profile(t);
  await old.route("**/t/*", async (route) => {
    const response = await route.fetch();
    const headers = response.headers();
    headers["content-security-policy"] = headers["content-security-policy"].replace("'wasm-unsafe-eval'", "");
    await route.fulfill({ response, headers });
  });
  await says(await visit(old), "iOS 16");

  const full = await theatre(t);
  await full.addInitScript(() => (window.unpacked = { error: "CompileError: Out of executable memory" }));
  await says(await visit(full), "short of memory");

  const fuller = await profile(t);
  await tamper(fuller, 'WebAssembly.instantiate = () => Promise.reject(new RangeError("Out of memory"))');
  await says(await visit(fuller), "short of memory");
});

test("another app's browser is warned of, and a download that breaks off is explained", async (t) => {
  const context = await profile(t, { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 KAKAOTALK 10.4.0" });
  await context.route("**/engine.bin", (route) => route.abort());
  const page = await visit(context);
  await says(page, "Open this in your own browser");
  await page.getByRole("button", { name: "Play here anyway" }).tap();
  await says(page, "The game did not arrive");
});

test("an engine has a pulse even while no timer of its worker can run", async (t) => {
  const context = await profile(t);
  await tamper(context, "self.setInterval = () => 0");
  await context.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        this.addEventListener("message", ({ data }) => (window.pulsed ||= data === '{"Pulse":true}'));
      }
    };
  });
  await until(await visit(context), () => window.pulsed);
});

test("the log is downloaded as text, and a refused copy is owned up to", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        window.engine = this;
      }
    };
  });
  const page = await visit(context);
  const downloading = page.waitForEvent("download");
  await atHome(page);
  const order = (what) => page.evaluate((json) => engine.postMessage(json), JSON.stringify(what));
  await order({ Do: { Verb: "save-log" } });
  assert.match((await downloading).suggestedFilename(), /^lupus-.*\.txt$/);
  await says(page, "The log is downloading");
  await order({ Uncopied: true });
  await says(page, "would not copy");
});

test("the frozen samples of a browser's settings reach the engine", async (t) => {
  const first = { Name: "민수", Language: "ko", Timed: true, Muted: true, Still: true, Table: '{"Wolves":3}' };
  const page = await puppet(t);
  for (const frozen of [first, { ...first, Large: true }]) {
    await page.evaluate((json) => localStorage.setItem("lupus.settings", json), JSON.stringify(frozen));
    await page.reload();
    await started(page);
    assert.deepEqual(await page.evaluate(() => engine.orders.find((order) => order.Start).Start), { Large: false, ...frozen });
  }
});

test("settings that another page has stored stay text, or are passed over", async (t) => {
  const page = await visit(await profile(t));
  const markup = "<img src=x>";
  for (const stored of [{ Name: markup, Language: "constructor", Table: "{" }, { Name: 7, Timed: "yes", Table: [] }, "not settings"]) {
    await page.evaluate((json) => localStorage.setItem("lupus.settings", json), JSON.stringify(stored));
    await page.reload();
    await atHome(page);
    assert.equal(await page.locator("input").first().inputValue(), stored.Name === markup ? markup : "");
  }
});
