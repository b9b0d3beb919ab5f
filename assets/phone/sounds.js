// Sound effects and speech. A browser allows them only after the first touch.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();

addEventListener("pointerup", () => {
  context ??= new AudioContext();
  context.resume().catch(() => {});
});

// After a lock, an iPhone's context can stay dead while it says that it runs. The next touch makes a new one.
document.addEventListener("visibilitychange", () => {
  context?.close().catch(() => {});
  context = undefined;
});

/** @param {string} cue */
export async function playSound(cue) {
  const audio = context;
  if (audio?.state !== "running") return;
  if (!buffers.has(cue)) {
    const bytes = fetch(`/sounds/${cue}`).then((answer) => answer.arrayBuffer());
    buffers.set(
      cue,
      bytes.then((data) => audio.decodeAudioData(data)),
    );
  }
  try {
    const source = new AudioBufferSourceNode(audio, { buffer: await buffers.get(cue) });
    source.connect(audio.destination);
    source.start();
  } catch {
    buffers.delete(cue);
  }
}

let waiting = "";

/**
 * Read aloud. Of the sentences that pile up meanwhile, only the last is read. False if there is no voice.
 * @param {string} text @param {string} language
 */
export function speak(text, language) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const voice = voices.find((each) => each.localService && each.lang.startsWith(language));
  if (!voice) return false;
  waiting = speechSynthesis.speaking ? text : "";
  if (waiting) return true;
  const onend = () => waiting && speak(waiting, language);
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, onend }));
  return true;
}

globalThis.speechSynthesis?.getVoices(); // Some browsers load their voices only once asked.
