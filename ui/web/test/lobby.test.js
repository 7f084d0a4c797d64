// A guest's lobby, and the seats wherever they are shown.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, named, phone, puppet, show, smallPhone } from "./rig.js";

/** Runs in the page. Counts the lines of text under the ring, the deck's included. */
function linesOfNotes() {
  const middles = [];
  const texts = document.createTreeWalker(document.querySelector(".notes"), NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const range = new Range();
    range.selectNode(text);
    for (const { top, bottom } of range.getClientRects()) {
      if (!middles.some((middle) => top < middle && middle < bottom)) middles.push((top + bottom) / 2);
    }
  }
  return middles.length;
}

/** Runs in the page. Returns whatever has the colour of an alarm. */
function inRed() {
  const probe = document.body.appendChild(document.createElement("p"));
  probe.className = "ember";
  const red = getComputedStyle(probe).color;
  probe.remove();
  const isRed = ({ color, borderTopColor, backgroundColor }) => [color, borderTopColor, backgroundColor].includes(red);
  return [...document.querySelectorAll("#stage *")].filter((e) => isRed(getComputedStyle(e))).map((e) => `"${e.textContent}" is red`);
}

/** Runs in the page. */
const seatPlaces = () => JSON.stringify([...document.querySelectorAll(".seat")].map((seat) => seat.getBoundingClientRect()));

/** Runs in the page. Returns the names that a badge lies on, and the badges that are cut off. */
function badgeFaults() {
  const faults = [];
  const lines = [...document.querySelectorAll(".seat .name")].flatMap((name) => {
    const range = new Range();
    range.selectNodeContents(name);
    return [...range.getClientRects()].map((rect) => ({ name: name.textContent, rect }));
  });
  for (const badge of document.querySelectorAll(".place .badges img")) {
    const { left, right, top, bottom } = badge.getBoundingClientRect();
    for (const { name, rect } of lines) {
      const leeway = rect.height / 5; // a font's box is taller than its letters
      const apart = right <= rect.left + 1 || left >= rect.right - 1 || bottom <= rect.top + leeway || top >= rect.bottom - leeway;
      if (!apart) faults.push(`a badge hides ${name}`);
    }
    let pane = badge.parentElement;
    while (pane.id !== "stage" && (getComputedStyle(pane).overflowX === "visible" || !pane.clientHeight)) pane = pane.parentElement;
    const room = pane.getBoundingClientRect();
    const start = room.top - pane.scrollTop;
    const inside = left >= room.left - 1 && right <= room.right + 1 && top >= start - 1 && bottom <= start + pane.scrollHeight + 1;
    if (!inside) faults.push(`a badge of ${badge.closest(".place").textContent} is cut off`);
  }
  return [...new Set(faults)];
}

const resting = /^readme\/..\/\w+-\d+$/;

test("at a table that follows the README, the lobby has no red and at most three lines of notes", async (t) => {
  const page = await puppet(t, { viewport: smallPhone });
  await inspect(page, named(resting), async (name) => {
    if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name.replaceAll("/", "-")}.png` });
    const lines = await page.evaluate(linesOfNotes);
    return [...(await page.evaluate(inRed)), ...(lines < 2 || lines > 3 ? [`${lines} lines`] : [])];
  });
  await show(page, "8/en/lobby-warned");
  assert.notDeepEqual(await page.evaluate(inRed), [], "an unusual table has red");
});

for (const viewport of [smallPhone, phone, { width: 412, height: 840 }, { width: 667, height: 375 }]) {
  const size = `${viewport.width}×${viewport.height}`;

  test(`at ${size} the seats stay put when one is picked up, and badges hide nothing`, async (t) => {
    const page = await puppet(t, { viewport, reducedMotion: "reduce" });
    await inspect(page, named(resting), async (name) => {
      const [before, faults] = [await page.evaluate(seatPlaces), await page.evaluate(badgeFaults)];
      await show(page, `${name}-moving`);
      const jumped = before === (await page.evaluate(seatPlaces)) ? [] : ["the ring jumps"];
      return [...faults, ...jumped, ...(await page.evaluate(badgeFaults))];
    });
    await inspect(page, named(/^\d+\/..\/(deal|dealt|night|debate|nomination|lynched|chain-dawn|missing)$/), () =>
      page.evaluate(badgeFaults),
    );
  });
}
