// Says the voice's lines with the browser's own speech.

import { act } from "./engine.js";

/** Android's WebView has none. */
const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** The milliseconds that a line waits after another was stopped. Sooner, a browser may stop it too. */
const afterStopping = 100;

/** Apple lists joke voices among the others, and one of them first. */
const goodNames = /Daniel|Samantha|Karen|Moira|Yuna|유나/;

/** When the browser was last told to stop. */
let stoppedAt = -afterStopping;

/** Whether the browser has been seen to take an utterance. iOS ignores any until one has come during a tap. */
let allowed = false;

/**
 * The line last begun. It holds its utterance, since one that is collected as garbage reports no end.
 * @type {{ number: number, timer: number, utterance: SpeechSynthesisUtterance | null } | null}
 */
let line = null;

/**
 * Readies the browser to speak. Call it during each tap.
 * @param {() => void} changed is called when {@link spokenLanguages} may have
 */
export function allowSpeech(changed) {
  if (!synthesis) return;
  synthesis.onvoiceschanged = changed;
  if (allowed || line?.utterance) return;
  const voice = voiceFor("en") ?? voiceFor("ko");
  const silence = utter("", voice);
  silence.volume = 0;
  silence.onend = () => {
    allowed = true;
    changed(); // Safari may never say that its voices have come
  };
  synthesis.speak(silence);
}

/** @returns {model.Language[]} */
export const spokenLanguages = () => ["en", "ko"].filter(voiceFor);

/**
 * Returns the best voice that is on this device. Any other would send the players' names to a server.
 * @param {model.Language} language
 */
function voiceFor(language) {
  const local = synthesis?.getVoices().filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language) ?? [];
  return local.find((voice) => goodNames.test(voice.name)) ?? local.find((voice) => voice.default) ?? local.at(0);
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice | undefined} voice
 */
function utter(text, voice) {
  // A browser may read SSML, and the system below it takes commands from brackets and control codes.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]{}&\\`\p{Cc}]/gu, " "));
  if (voice) Object.assign(utterance, { voice, lang: voice.lang.replaceAll("_", "-") }); // Android heeds only the language
  return utterance;
}

/**
 * Says a speech once, and stops any other.
 * @param {model.Speech | null} speech
 */
export function speak(speech) {
  if (speech?.Number === line?.number) return;
  clearTimeout(line?.timer);
  if (line?.utterance || synthesis?.speaking) stop();
  line = null;
  if (!speech) return;
  const voice = voiceFor(speech.Language);
  line = { number: speech.Number, timer: 0, utterance: null };
  if (!voice) return act(speech.Done);

  const mine = line;
  const utterance = utter(speech.Text, voice);
  const finish = () => {
    if (line !== mine || !mine.utterance) return;
    clearTimeout(mine.timer);
    mine.utterance = null;
    act(speech.Done);
  };
  const giveUp = () => {
    finish();
    stop();
  };
  const begin = () => {
    mine.timer = setTimeout(giveUp, longest(speech));
    synthesis?.speak(utterance);
  };
  mine.utterance = Object.assign(utterance, { onend: finish, onerror: finish });
  mine.timer = setTimeout(begin, stoppedAt + afterStopping - performance.now());
}

function stop() {
  if (line) line.utterance = null; // so that its end is not reported
  stoppedAt = performance.now();
  synthesis?.cancel();
}

/**
 * Returns the milliseconds after which a line counts as said, though the browser has not reported its end.
 * That is about half as long again as a voice takes. A letter of Hangul is a whole syllable.
 * @param {model.Speech} speech
 */
const longest = (speech) => 2000 + speech.Text.length * (speech.Language === "ko" ? 220 : 100);
