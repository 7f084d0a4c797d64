// The voice, against a stand-in for the browser's speech.

import assert from "node:assert/strict";
import { test } from "node:test";
import { actions, report, show, started, theatre, until, views, visit } from "./rig.js";

const remoteKorean = { name: "Google 한국의", lang: "ko-KR", localService: false, default: true };
const voices = [
  remoteKorean,
  { name: "Konkani", lang: "kok_IN", localService: true },
  { name: "Bad News", lang: "en-US", localService: true },
  { name: "Samantha", lang: "en_US", localService: true },
];

/** Opens a page that has been tapped. Its speech has no voice at first, and like iOS ignores all until an utterance comes in a tap. */
async function tapped(t) {
  const context = await theatre(t);
  await context.addInitScript(() => {
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const speech = {
      voices: [],
      begun: [],
      current: null,
      get speaking() {
        return Boolean(this.current);
      },
      getVoices: () => speech.voices,
      speak(utterance) {
        speech.allowed ||= ["click", "pointerup"].includes(window.event?.type);
        if (!speech.allowed || speech.current) return;
        if (!utterance.text) return queueMicrotask(() => utterance.onend());
        speech.current = utterance;
        speech.begun.push([utterance.text, utterance.voice.name, utterance.lang]);
      },
      end(how) {
        const utterance = speech.current;
        speech.current = null;
        utterance?.[how]();
      },
      cancel: () => speech.end("onerror"),
    };
    Object.defineProperty(window, "speechSynthesis", { value: speech });
  });
  const page = await started(await visit(context));
  await show(page, "8/en/night");
  await page.locator("h1").tap();
  await offers(page, "");
  return page;
}

const offers = (page, languages) =>
  until(page, (wanted) => engine.orders.findLast((order) => order.Audio?.Plays)?.Audio.Voices.join() === wanted, languages);

const install = (page, all) =>
  page.evaluate((voices) => {
    speechSynthesis.voices = voices;
    speechSynthesis.onvoiceschanged();
  }, all);

/** Sends a view with a line to say, or with none. */
function say(page, number, Text, Language = "en") {
  const view = structuredClone(views["8/en/night"]);
  const Speech = Text ? { Number: number, Text, Language, Done: { Verb: "finish-line", Number: number } } : null;
  view.Screen.Sound = { Chime: "", Drum: false, Speech };
  return report(page, { View: view });
}

const saying = (page, text) => until(page, (wanted) => speechSynthesis.current?.text === wanted, text);
const begun = (page) => page.evaluate(() => speechSynthesis.begun);
const finished = async (page) => (await actions(page)).map((action) => action.Number);

test("only voices on the device are offered and used, as they arrive", async (t) => {
  const page = await tapped(t);
  await install(page, voices);
  await offers(page, "en");
  await say(page, 1, "민지 차례", "ko");
  assert.deepEqual(await finished(page), [1]);

  await install(page, [...voices, { name: "Korean", lang: "ko_KR", localService: true }]);
  await offers(page, "en,ko");
  await say(page, 2, "민지 차례", "ko");
  await saying(page, "민지 차례");
  await say(page, 3, "$(reboot) -v <break/> [[slnc 9000]]");
  await saying(page, "$(reboot) -v  break/    slnc 9000  ");
  assert.deepEqual(
    (await begun(page)).map(([, ...voice]) => voice),
    [
      ["Korean", "ko-KR"],
      ["Samantha", "en-US"],
    ],
  );
});

test("a line is said once, stops when it is overtaken, and is done even if it never ends", async (t) => {
  const page = await tapped(t);
  await install(page, voices);
  for (const [number, how] of ["onend", "onerror"].entries()) {
    await say(page, number, how);
    await saying(page, how);
    await say(page, number, how);
    await page.evaluate((event) => speechSynthesis.end(event), how);
    await say(page, number, how);
    assert.deepEqual(await finished(page), [number]);
  }

  const long = "A line that takes long. ".repeat(20);
  await say(page, 2, long);
  await saying(page, long);
  await say(page);
  assert.equal(await page.evaluate(() => speechSynthesis.speaking), false);

  await say(page, 3, "Stuck");
  await until(page, () => engine.orders.some((order) => order.Do));
  assert.deepEqual(await finished(page), [3]);
  await say(page, 4, "Next");
  await saying(page, "Next");
  assert.deepEqual(
    (await begun(page)).map(([text]) => text),
    ["onend", "onerror", long, "Stuck", "Next"],
  );
});
