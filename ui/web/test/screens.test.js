// What must hold of every screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { actions, inspect, named, puppet, report, show, smallPhone, views } from "./rig.js";

/** Fields that hold no words, or say again for the terminal what the centrepiece says. */
const unspoken = new Set(
  `Action Tap Press Release Cover Edit Submit Move Escape Back Clear ID Glyph Weight Prompt Secret Holdup Holdups Sound News Verdict Card Cards Dealt
   Mark Marks Vote Evidence Game.Seats Game.Phase Game.Remark Game.Parting Game.Narration Game.Clock End.Seats Tone SmallPrint Terms Cast
   Portrait Account.Title Account.Ending Audit.Title Detour.URL Kind Sky Style Hand Field.Name Name.Name Name.Text Table.Code
   Replay.Actor Replay.Occasion Replay.Instead Tenure Stage PutDown`.split(/\s+/),
);

function* wordsOf(value, parent, key) {
  if (unspoken.has(`${parent}.${key}`) || (unspoken.has(key) && !holdsWords(key, value))) return;
  if (typeof value === "string") yield value;
  else if (Array.isArray(value)) for (const element of value) yield* wordsOf(element, parent, key);
  else for (const [name, field] of Object.entries(value ?? {})) yield* wordsOf(field, key, name);
}

/** These names are also those of parts with words. */
const holdsWords = (key, value) =>
  ["Cards", "Verdict", "Evidence", "Sound"].includes(key) && /"(Name|Title|Headline|Meaning|Label)"/.test(JSON.stringify(value));

test("every word of every screen is drawn, and a name is only ever text", async (t) => {
  const page = await puppet(t);
  await inspect(page, named(/^(markup|8)\/en\//), async (name) => {
    const { text, images } = await page.evaluate(() => {
      const labels = [...document.querySelectorAll("[aria-label], input")].map((e) => e.ariaLabel ?? e.placeholder);
      const images = [...document.images].filter((image) => !image.src.startsWith("data:")).map((image) => image.outerHTML);
      return { text: document.getElementById("stage").textContent + labels, images };
    });
    return [...images, ...[...wordsOf(views[name].Screen)].filter((words) => !text.includes(words))];
  });
});

test("a screen that is drawn again restyles nothing", async (t) => {
  const page = await puppet(t, { reducedMotion: "reduce" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const restyles = async () => {
    await page.evaluate(() => document.body.offsetHeight);
    return (await devtools.send("Performance.getMetrics")).metrics.find((m) => m.name === "RecalcStyleCount").value;
  };
  const uncovered = (name) => views[name].Screen.SecretPanel;
  await inspect(
    page,
    named(/^24\//).filter((name) => !uncovered(name)),
    async (name) => {
      const before = await restyles();
      await show(page, name);
      return (await restyles()) === before ? [] : ["restyled"];
    },
  );
});

test("axe finds nothing serious", async (t) => {
  const page = await puppet(t, { viewport: smallPhone });
  await page.evaluate(axe.source);
  const serious = () =>
    page.evaluate(async () => {
      const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
      return violations.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) => `${v.id} at ${v.nodes[0].html}`);
    });
  for (const what of [{ Pulse: true }, { Failure: "blocked" }]) {
    await report(page, what);
    assert.deepEqual(await serious(), []);
  }
  await inspect(page, named(/^8\/en\/|^24\/ko\//), serious);
});

/** Runs in the page. Whatever is out of view must be within reach of scrolling down. */
function cutOff() {
  const slack = 1;
  const faults = [];
  const scrolls = (e) => getComputedStyle(e).overflowY === "auto" && e.clientHeight > 0;
  const extent = (e) => {
    const { left, right, top, bottom } = e.getBoundingClientRect();
    return scrolls(e) ? { left, right, top: top - e.scrollTop, bottom: top - e.scrollTop + e.scrollHeight } : { left, right, top, bottom };
  };
  const check = (what, rect, from) => {
    const leeway = slack + (what.trim() && from.childElementCount === 0 ? rect.height / 6 : 0); // a font's box is taller than its letters
    for (let e = from; e; e = e.parentElement) {
      if (!scrolls(e) && !e.matches("button, .panel, .secret-panel, .sheet, #stage")) continue;
      const room = extent(e);
      if (
        rect.left < room.left - slack ||
        rect.right > room.right + slack ||
        rect.top < room.top - leeway ||
        rect.bottom > room.bottom + leeway
      ) {
        faults.push(`"${what}" sticks out of ${e.className || e.id}`);
      }
      if (scrolls(e) && e.scrollHeight > e.clientHeight && e.clientHeight < 88) faults.push(`${e.className} is only a slit`);
      if (scrolls(e) || e.matches(".secret-panel")) return;
    }
  };

  const top = document.querySelector(".sheet") ?? document.getElementById("stage");
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const range = new Range();
    range.selectNode(text);
    if (!text.parentElement.matches(".aloud")) check(text.data, range.getBoundingClientRect(), text.parentElement);
  }
  for (const control of top.querySelectorAll("button:not(.aloud), input")) {
    const [what, rect] = [control.ariaLabel ?? control.textContent, control.getBoundingClientRect()];
    if (Math.min(rect.width, rect.height) < 44 - slack) faults.push(`"${what}" is too small for a thumb`);
    check(what, rect, control.parentElement);
  }
  return [...new Set(faults)];
}

for (const [where, viewport, text, pattern] of [
  ["on a small phone", smallPhone, "100%", /^(8|24)\/..\/(?!tv)/],
  ["on a small phone with text at 200%", smallPhone, "200%", /^(8|24)\/..\/(?!tv)/],
  ["on a phone on its side", { width: 667, height: 375 }, "100%", /^(8\/en|24\/ko)\/(?!tv)/],
  ["on a television", { width: 1280, height: 720 }, "", /^(8|24)\/..\/tv/],
]) {
  test(`nothing is cut off ${where}`, async (t) => {
    const page = await puppet(t, { viewport });
    await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), text);
    await inspect(page, named(pattern), async (name) => {
      const file = `${viewport.width}-${Number.parseInt(text, 10) || 100}-${name.replaceAll("/", "-")}.png`;
      if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${file}` });
      return page.evaluate(cutOff);
    });
  });
}

test("a sheet that no view makes needs nothing of the page but its blocks", async (t) => {
  const page = await puppet(t);
  const View = structuredClone(views["8/en/menu"]);
  const item = { Title: "Order a pizza", Detail: "", Verb: "Order", Action: { Verb: "order-pizza" } };
  const Blocks = [{ Text: { Style: "body", Lines: ["The wolves are hungry."] } }, { Item: item }];
  Object.assign(View.Screen.Sheet, { Kind: "pizza", Title: "Supper", Blocks, Buttons: null });
  await report(page, { View });
  await page.locator('[data-sheet="pizza"]').getByText("The wolves are hungry.").waitFor();
  await page.getByText("Order a pizza").click();
  assert.deepEqual(await actions(page), [item.Action]);
});

test("every kind of block is drawn", async (t) => {
  const page = await puppet(t);
  const View = structuredClone(views["8/en/every-block"]);
  for (const block of views["8/en/every-block"].Screen.Sheet.Blocks) {
    View.Screen.Sheet.Blocks = [block];
    await report(page, { View });
    assert.notEqual(await page.locator(".leaf > *").count(), 0, `nothing is drawn for ${JSON.stringify(block)}`);
  }
});
