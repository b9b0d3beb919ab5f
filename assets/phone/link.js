// The connection to the host. It comes back by itself after sleep, a lost network or a restart of the host,
// and sends again whatever did not arrive.

import { remember, remembered } from "./browser.js";

const HEARTBEAT_MS = 3000;
const SILENCE_MS = 5000;
const ANSWER_MS = 2500;
const RETRY_MS = 500;
/** After this long, what has not arrived is given up on. */
const PATIENCE_MS = 8000;
const RESIZE_MS = 150;
const [DONE, TOO_LATE] = [204, 409];

export class Link {
  /** @type {EventSource | undefined} */ #stream;
  #code = location.pathname.slice(1);
  #page = `${Math.random()}`.slice(2);
  #requests = 0;
  #attempt = 0;
  #timer = 0;
  #online = false;
  #stopped = false;
  #sending = Promise.resolve(true);
  #room;
  #hear;
  #showLost;

  /**
   * @param {HTMLElement} room The scene is as large as this.
   * @param {(news: News) => void} hear
   * @param {(lost: boolean) => void} showLost
   */
  constructor(room, hear, showLost) {
    this.#room = room;
    this.#hear = hear;
    this.#showLost = showLost;
    let resizing = 0;
    const reportSize = async () => (await this.send({ type: "screen", ...this.#screen() })) || this.connect();
    new ResizeObserver(() => {
      clearTimeout(resizing);
      resizing = setTimeout(() => this.#stream && reportSize(), RESIZE_MS);
    }).observe(room);
    setInterval(() => this.#online && post("/act", { type: "alive" }).catch(() => {}), HEARTBEAT_MS);
    // A stream dies without a sign while the screen is locked, so it is closed first.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hangUp() : this.connect()));
    addEventListener("pagehide", () => this.#hangUp());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    addEventListener("online", () => this.connect());
  }

  async connect() {
    const attempt = this.#hangUp();
    if (this.#stopped || document.hidden) return;
    try {
      const answer = await post("/knock", {
        code: this.#code,
        languages: languages(),
        cookies: navigator.cookieEnabled,
        worked_before: this.#code === remembered.code,
      });
      /** @type {News} */
      const gate = await answer.json();
      if (attempt !== this.#attempt) return;
      if (gate.page) {
        this.#showLost(false);
        this.#hear({ ...gate, sheet: null, corner: [], notice: "" });
      } else this.#listen();
    } catch {
      if (attempt === this.#attempt) this.#retry();
    }
  }

  /** @param {string} code */
  knockWith(code) {
    this.#code = code;
    return this.connect();
  }

  /** Requests reach the host once each, in order. False if this one could not be delivered. @type {Send} */
  send(request, patience = PATIENCE_MS) {
    const deadline = performance.now() + patience;
    const numbered = { ...request, id: [this.#page, ++this.#requests] };
    this.#sending = this.#sending.then(async () => {
      do {
        const answer = this.#online ? await post("/act", numbered).catch(() => {}) : undefined;
        if (answer?.status === DONE || answer?.status === TOO_LATE) return true;
        if (patience) await new Promise((done) => setTimeout(done, RETRY_MS / 2));
      } while (performance.now() < deadline && !this.#stopped);
      return false;
    });
    return this.#sending;
  }

  #listen() {
    if (this.#code) remember({ code: this.#code });
    const { code, language, ...holder } = remembered;
    const greeting = { ...holder, ...this.#screen(), page: this.#page, languages: languages() };
    const fields = Object.entries(greeting).map((pair) => pair.map(String));
    this.#stream = new EventSource(`/events?${new URLSearchParams(fields)}`);
    this.#stream.onerror = () => this.#retry();
    this.#stream.onmessage = (event) => {
      /** @type {News} */
      const news = JSON.parse(event.data);
      this.#expectNews();
      if (news.afresh) {
        this.#online = true;
        this.#showLost(false);
      }
      this.#stopped = Boolean(news.closed || news.replaced);
      if (this.#stopped) this.#hangUp();
      this.#hear(news);
    };
    this.#expectNews();
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.#hangUp();
    this.#showLost(true);
    this.#timer = setTimeout(() => this.connect(), RETRY_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#stream?.close();
    this.#stream = undefined;
    this.#online = false;
    return ++this.#attempt;
  }

  #screen() {
    const side = (/** @type {number} */ pixels) => Math.min(2560, Math.max(200, pixels));
    return { width: side(this.#room.clientWidth), height: side(this.#room.clientHeight) };
  }
}

const languages = () => [remembered.language, ...navigator.languages.slice(0, 8)].join();

/** @param {string} path @param {object} body */
function post(path, body) {
  const patience = new AbortController(); // iOS 15, where many older iPhones stay, has no AbortSignal.timeout.
  setTimeout(() => patience.abort(), ANSWER_MS);
  return fetch(path, { method: "POST", body: JSON.stringify(body), signal: patience.signal });
}
