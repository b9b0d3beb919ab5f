// The connection to the host. It comes back by itself after sleep, a lost network or a restart of the host.

const HEARTBEAT_MS = 3000;
const SILENCE_MS = 8000;
const RETRY_MS = 1000;
const RESIZE_MS = 150;

export class Link {
  /** @type {EventSource | undefined} */ #stream;
  #code = location.pathname.slice(1);
  #language = remembered("language");
  #attempt = 0;
  #timer = 0;
  #closed = false;
  #sending = /** @type {Promise<unknown>} */ (Promise.resolve());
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
    new ResizeObserver(() => {
      clearTimeout(resizing);
      resizing = setTimeout(() => this.#stream && this.send({ type: "screen", ...this.#screen() }), RESIZE_MS);
    }).observe(room);
    setInterval(() => this.#stream && post("/act", { type: "alive" }).catch(() => {}), HEARTBEAT_MS);
    // A stream dies without a sign while the screen is locked, so it is closed first.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hangUp() : this.connect()));
    addEventListener("pagehide", () => this.#hangUp());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    addEventListener("online", () => this.connect());
  }

  async connect() {
    const attempt = this.#hangUp();
    if (this.#closed || document.hidden) return;
    try {
      const knock = { code: this.#code, languages: this.#languages(), cookies: navigator.cookieEnabled };
      const answer = await post("/knock", knock);
      /** @type {News} */
      const gate = await answer.json();
      if (attempt !== this.#attempt) return;
      this.#showLost(false);
      if (gate.page) this.#hear({ ...gate, sheet: null, corner: [], notice: "" });
      else this.#listen();
    } catch {
      if (attempt === this.#attempt) this.#retry();
    }
  }

  /** @param {string} code */
  knockWith(code) {
    this.#code = code;
    return this.connect();
  }

  /** @param {string} language */
  preferLanguage(language) {
    this.#language = language;
    remembered("language", language);
  }

  /** Requests reach the host in the order in which they were made. @type {Send} */
  send(request) {
    this.#sending = this.#sending.then(() => post("/act", request)).catch(() => {});
    return this.#sending;
  }

  #listen() {
    const fields = Object.entries({ ...this.#screen(), languages: this.#languages() });
    this.#stream = new EventSource(`/events?${new URLSearchParams(fields.map((pair) => pair.map(String)))}`);
    this.#stream.onerror = () => this.#retry();
    this.#stream.onmessage = (event) => {
      /** @type {News} */
      const news = JSON.parse(event.data);
      this.#expectNews();
      this.#hear(news);
      this.#closed = Boolean(news.closed);
      if (this.#closed) this.#hangUp();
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
    return ++this.#attempt;
  }

  #screen() {
    const side = (/** @type {number} */ pixels) => Math.min(2560, Math.max(200, pixels));
    return { width: side(this.#room.clientWidth), height: side(this.#room.clientHeight), ratio: devicePixelRatio };
  }

  #languages() {
    return [this.#language, ...navigator.languages.slice(0, 8)].join();
  }
}

/** @param {string} path @param {object} body */
function post(path, body) {
  const patience = new AbortController(); // iOS 15, where many older iPhones stay, has no AbortSignal.timeout.
  setTimeout(() => patience.abort(), SILENCE_MS);
  return fetch(path, { method: "POST", body: JSON.stringify(body), signal: patience.signal });
}

/** Storage may be switched off. @param {string} name @param {string} [value] */
function remembered(name, value) {
  try {
    if (value) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}
