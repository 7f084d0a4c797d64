// Plays the chimes and the drum, which the engine makes, and has the voice speak over them.

import { order } from "./engine.js";
import { allowSpeech, speak, spokenLanguages } from "./speech.js";

/** The seconds in which the drum fades in or out. */
const fade = 0.8;

/** @type {AudioContext | undefined} */
let audio;

/** What is left of the volume while a line is said. */
const ducked = 0.4;

/** @type {GainNode | undefined} of all that the audio plays */
let volume;

/** @type {Map<string, AudioBuffer>} */
const clips = new Map();

/** @type {{ source: AudioBufferSourceNode, level: GainNode } | null} */
let drum = null;

/** Offers the table this device's sound. A browser allows that only during a tap. */
export function offerSound() {
  if (!window.AudioContext) return;
  allowSpeech(bidForSound);
  if (!audio) {
    // It runs all evening, even in silence. Longer buffers wake the phone less often.
    audio = Object.assign(new AudioContext({ latencyHint: "playback" }), { onstatechange: bidForSound });
    volume = new GainNode(audio);
    volume.connect(audio.destination);
    bidForSound();
  }
  resumeSound();
}

/** iOS interrupts the audio when the phone is locked, and leaves it so. */
export function resumeSound() {
  if (audio?.state !== "running") audio?.resume().catch(() => {}); // failing that, the table chooses another device
}

/** Tells the engine whether this device could be heard now. */
export function bidForSound() {
  if (audio) order({ Audio: { Plays: audio.state === "running", Voices: spokenLanguages() } });
}

/** @param {import("./engine.js").Clip} clip */
export function learnClip(clip) {
  const samples = new Float32Array(clip.samples);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: clip.rate });
  buffer.copyToChannel(samples, 0);
  clips.set(clip.name, buffer);
}

/** @param {model.Sound} sound */
export function play(sound) {
  if (!audio || !volume) return;
  const now = audio.currentTime;
  speak(sound.Speech);
  volume.gain.setTargetAtTime(sound.Speech ? ducked : 1, now, 0.05);
  if (sound.Chime) start(audio, sound.Chime, volume);
  if (sound.Drum && !drum) {
    const level = new GainNode(audio);
    level.connect(volume);
    level.gain.setValueAtTime(0, now).linearRampToValueAtTime(1, now + fade);
    drum = { source: start(audio, "drum", level), level };
  } else if (!sound.Drum && drum) {
    const { gain } = drum.level;
    gain
      .cancelScheduledValues(now)
      .setValueAtTime(gain.value, now)
      .linearRampToValueAtTime(0, now + fade);
    drum.source.stop(now + fade);
    drum = null;
  }
}

/**
 * @param {AudioContext} context
 * @param {string} name
 * @param {AudioNode} to
 */
function start(context, name, to) {
  const source = new AudioBufferSourceNode(context, { buffer: clips.get(name), loop: name === "drum" });
  source.connect(to);
  source.start();
  return source;
}
