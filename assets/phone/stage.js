// The stage: sprites glide to their poses, and a real button lies over each spot.

import { placeInOrder } from "./panels.js";

const LOADING_MS = 1500;
const FADE_MS = 140;
const LEAVE_MS = 480;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{node: HTMLElement, face: HTMLImageElement, sprite: Sprite, pages: number[]}} Actor */

export class Stage {
  number = 0;
  scale = 1;
  /** How often the table has been laid out anew. */
  layouts = 0;
  /** @type {Map<string, {spot: Spot, node: HTMLElement}>} */ spots = new Map();
  /** @type {Map<number, Actor>} */ #actors = new Map();
  /** Holding on to a picture keeps it in the browser's memory. @type {Map<string, Promise<HTMLImageElement>>} */
  #pictures = new Map();
  /** @type {number | undefined} */ #held;
  #album = "";
  #parts;

  /** @param {...HTMLElement} parts The stage, and the parents of its sprites, its spots and its status. */
  constructor(...[stage, sprites, spots, status]) {
    this.#parts = { stage, sprites, spots, status };
  }

  /** Resolves when the scene's pictures are there, or have taken too long. @param {Scene} scene */
  load({ frame, sprites }) {
    if (frame) {
      this.#album = frame.album;
      this.#pictures.clear();
    }
    const numbers = sprites.flatMap(({ picture, back, flipbook = [] }) => [picture, back ?? picture, ...flipbook]);
    const loading = numbers.map((number) => this.#fetch(this.#address(number)));
    return Promise.race([Promise.allSettled(loading), new Promise((done) => setTimeout(done, LOADING_MS))]);
  }

  /** @param {Scene} scene */
  show({ number, status, frame, sprites, gone, spots }) {
    const { stage } = this.#parts;
    this.number = number;
    stage.dataset.scene = `${number}`;
    if (frame) {
      this.layouts++;
      this.#actors.clear();
      this.#parts.sprites.replaceChildren();
      this.scale = (stage.parentElement?.clientWidth ?? frame.width) / frame.width;
      Object.assign(stage.style, { width: `${frame.width}px`, height: `${frame.height}px`, scale: this.scale });
      stage.style.setProperty("--bleed", `${frame.bleed}px`);
    }
    for (const id of gone) this.#dismiss(id);
    const actors = sprites.map((sprite) => this.#cast(sprite));
    if (!frame) stage.getBoundingClientRect(); // Newcomers now start from where they enter.
    for (const { node, sprite } of actors) {
      if (sprite.id !== this.#held) move(node, sprite.pose, sprite.depth ?? 0, sprite.ms, sprite.delay);
    }
    this.#showSpots(spots);
    if (this.#parts.status.textContent !== status) this.#parts.status.textContent = status;
  }

  /** Keep a sprite under the finger, whatever the host says. @param {number} id @param {Point} centre */
  hold(id, [x, y]) {
    const actor = this.#actors.get(id);
    this.#held = id;
    if (actor) move(actor.node, /** @type {Pose} */ ([x, y, ...actor.sprite.pose.slice(2)]), 1e6);
  }

  release() {
    const { node, sprite } = this.#actors.get(this.#held ?? 0) ?? {};
    this.#held = undefined;
    if (node && sprite) move(node, sprite.pose, sprite.depth ?? 0, FADE_MS);
  }

  /** @param {Sprite} sprite */
  #cast(sprite) {
    const actor = this.#actors.get(sprite.id) ?? this.#enter(sprite);
    const pages = [...(still.matches ? [] : (sprite.flipbook ?? [])), sprite.picture];
    if (!actor.face.src || actor.sprite.picture !== sprite.picture) {
      actor.pages.forEach(clearTimeout);
      actor.face.src = this.#address(pages[0]);
      actor.pages = pages.slice(1).map((page, index) => {
        const when = (sprite.delay ?? 0) + (index * (sprite.ms ?? 0)) / pages.length;
        return setTimeout(() => Object.assign(actor.face, { src: this.#address(page) }), when);
      });
    }
    if (sprite.back && !actor.face.nextSibling) actor.face.after(image(this.#address(sprite.back)));
    actor.sprite = sprite;
    return actor;
  }

  /** @param {Sprite} sprite @returns {Actor} */
  #enter(sprite) {
    const [node, card, face] = [document.createElement("div"), document.createElement("div"), image()];
    card.append(face);
    node.append(card);
    move(node, sprite.enter ?? faded(sprite.pose), sprite.depth ?? 0);
    this.#parts.sprites.append(node);
    const actor = { node, face, sprite, pages: [] };
    this.#actors.set(sprite.id, actor);
    return actor;
  }

  /** @param {number} id */
  #dismiss(id) {
    const { node, sprite } = this.#actors.get(id) ?? {};
    this.#actors.delete(id);
    if (!(node && sprite)) return;
    const ms = sprite.leave ? LEAVE_MS : FADE_MS;
    move(node, sprite.leave ?? faded(sprite.pose), sprite.depth ?? 0, ms);
    setTimeout(() => node.remove(), ms);
  }

  /** @param {(Spot | string)[]} listed */
  #showSpots(listed) {
    const before = this.spots;
    this.spots = new Map();
    for (const each of listed) {
      const old = before.get(typeof each === "string" ? each : each.key);
      const shown = typeof each === "string" ? old : { spot: each, node: dress(each, old?.node) };
      if (shown) this.spots.set(shown.spot.key, shown);
    }
    for (const [key, { node }] of before) if (this.spots.get(key)?.node !== node) node.remove();
    placeInOrder(
      this.#parts.spots,
      Array.from(this.spots.values(), ({ node }) => node),
    );
  }

  /** @param {string} address */
  #fetch(address) {
    if (!this.#pictures.has(address)) {
      const picture = image(address);
      this.#pictures.set(
        address,
        picture.decode().then(() => picture),
      );
    }
    return this.#pictures.get(address);
  }

  /** @param {number} picture */
  #address(picture) {
    return `/pictures/${this.#album}/${picture}`;
  }
}

/** @param {HTMLElement} node @param {Pose} pose @param {number} depth */
function move(node, [x, y, width, height, angle, opacity, face], depth, ms = 0, delay = 0) {
  Object.assign(node.style, {
    transitionDuration: `${still.matches ? 0 : ms}ms`,
    transitionDelay: `${still.matches ? 0 : delay}ms`,
    transform: `translate(${x - width / 2}px, ${y - height / 2}px) rotate(${angle}deg)`,
    width: `${width}px`,
    height: `${height}px`,
    zIndex: depth,
    opacity,
  });
  /** @type {HTMLElement} */ (node.firstChild).style.transform = face < 0 ? "rotateY(180deg)" : "";
}

/** @param {Pose} pose @returns {Pose} */
function faded([x, y, width, height, angle, , face]) {
  return [x, y, width, height, angle, 0, face];
}

/** @param {string} [address] */
function image(address) {
  return Object.assign(new Image(), { alt: "" }, address && { src: address });
}

/** @param {Spot} spot @param {HTMLElement} [old] */
function dress({ key, box: [x, y, width, height], name, description, button, chosen }, old) {
  const tag = button ? "button" : "div";
  const node = old?.localName === tag ? old : document.createElement(tag);
  if (button) node.dataset.spot = key;
  else node.setAttribute("role", "img");
  node.setAttribute("aria-label", name ?? key);
  node.title = description ?? "";
  node.ariaPressed = chosen ? "true" : null;
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  return node;
}
