// The stage: sprites glide to their poses, and a real button lies over each spot.

import { drawing } from "./drawings.js";
import { placeInOrder } from "./panels.js";

const FADE_MS = 140;
const LEAVE_MS = 480;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{node: HTMLElement, card: HTMLElement, sprite: Sprite, size: number[], pages: number[]}} Actor */

export class Stage {
  number = 0;
  scale = 1;
  /** How often the table has been laid out anew. */
  layouts = 0;
  /** @type {Map<string, {spot: Spot, node: HTMLElement}>} */ spots = new Map();
  /** @type {Map<number, Actor>} */ #actors = new Map();
  /** @type {number | undefined} */ #held;
  #size = { width: 1, height: 1 };
  #parts;

  /** @param {...HTMLElement} parts The stage, and the parents of its sprites, its spots and its status. */
  constructor(...[stage, sprites, spots, status]) {
    this.#parts = { stage, sprites, spots, status };
  }

  /** Scale the scene to its room, which may have changed since the host laid it out. */
  fit() {
    const { stage } = this.#parts;
    const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (stage.parentElement);
    const { width, height } = this.#size;
    if (!clientWidth) return;
    this.scale = Math.min(clientWidth / width, clientHeight / height);
    const [left, top] = [(clientWidth - width * this.scale) / 2, (clientHeight - height * this.scale) / 2];
    Object.assign(stage.style, { ...pixels({ left, top, width, height }), scale: this.scale });
    document.body.style.setProperty("--scale", `${this.scale}`);
  }

  /** A place on the screen in the scene's units. @param {MouseEvent} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.#parts.stage.getBoundingClientRect();
    return [(clientX - left) / this.scale, (clientY - top) / this.scale];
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
      this.#size = frame;
      this.fit();
      stage.style.setProperty("--bleed", `${frame.bleed}px`);
    }
    for (const id of gone) this.#dismiss(id);
    const actors = sprites.map((sprite) => this.#cast(sprite));
    if (!frame) stage.getBoundingClientRect(); // Newcomers now start from where they enter.
    for (const actor of actors) {
      const { sprite } = actor;
      if (sprite.id !== this.#held) move(actor, sprite.pose, sprite.depth ?? 0, sprite.ms, sprite.delay);
    }
    this.#showSpots(spots);
    if (this.#parts.status.textContent !== status) this.#parts.status.textContent = status;
  }

  /** Keep a sprite under the finger, whatever the host says. @param {number} id @param {Point} centre */
  hold(id, [x, y]) {
    const actor = this.#actors.get(id);
    this.#held = id;
    if (actor) move(actor, /** @type {Pose} */ ([x, y, ...actor.sprite.pose.slice(2)]), 1e6);
  }

  release() {
    const actor = this.#actors.get(this.#held ?? 0);
    this.#held = undefined;
    if (actor) move(actor, actor.sprite.pose, actor.sprite.depth ?? 0, FADE_MS);
  }

  /** @param {Sprite} sprite */
  #cast(sprite) {
    const actor = this.#actors.get(sprite.id) ?? this.#enter(sprite);
    const { card } = actor;
    if (!card.firstChild || actor.sprite.picture !== sprite.picture) {
      const [first, ...later] = [...(still.matches ? [] : (sprite.flipbook ?? [])), sprite.picture];
      actor.pages.forEach(clearTimeout);
      card.replaceChildren(side(first));
      actor.pages = later.map((page, index) =>
        setTimeout(
          () => card.firstChild?.replaceWith(side(page)),
          (sprite.delay ?? 0) + (index * (sprite.ms ?? 0)) / (later.length + 1),
        ),
      );
    }
    if (sprite.back && card.childElementCount < 2) card.append(side(sprite.back));
    card.classList.toggle("two-sided", card.childElementCount > 1);
    actor.sprite = sprite;
    resize(actor, sprite.pose);
    return actor;
  }

  /** @param {Sprite} sprite @returns {Actor} */
  #enter(sprite) {
    const [node, card] = [document.createElement("div"), document.createElement("div")];
    const actor = { node, card, sprite, size: sprite.pose.slice(2, 4), pages: [] };
    node.append(card);
    Object.assign(card.style, centred(sprite.pose));
    move(actor, sprite.enter ?? faded(sprite.pose), sprite.depth ?? 0);
    this.#parts.sprites.append(node);
    this.#actors.set(sprite.id, actor);
    return actor;
  }

  /** @param {number} id */
  #dismiss(id) {
    const actor = this.#actors.get(id);
    this.#actors.delete(id);
    if (!actor) return;
    const { node, sprite } = actor;
    const ms = sprite.leave ? LEAVE_MS : FADE_MS;
    move(actor, sprite.leave ?? faded(sprite.pose), sprite.depth ?? 0, ms);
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
}

/**
 * Only transforms and opacity are animated, so that nothing is drawn again while it moves.
 * @param {Actor} actor @param {Pose} pose @param {number} depth
 */
function move({ node, card, size }, [x, y, width, height, angle, opacity, face], depth, ms = 0, delay = 0) {
  Object.assign(node.style, {
    transitionDuration: `${still.matches ? 0 : ms}ms`,
    transitionDelay: `${still.matches ? 0 : delay}ms`,
    transform: `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${width / size[0]}, ${height / size[1]})`,
    zIndex: depth,
    opacity,
  });
  card.style.transform = face < 0 ? "rotateY(180deg)" : "";
}

/** Give the drawing its new size at once, and let it seem to grow from the old. @param {Actor} actor @param {Pose} pose */
function resize(actor, pose) {
  const [[oldWidth, oldHeight], [width, height]] = [actor.size, pose.slice(2, 4)];
  if (oldWidth === width && oldHeight === height) return;
  actor.size = [width, height];
  Object.assign(actor.card.style, centred(pose));
  const { ms = 0, delay = 0 } = actor.sprite;
  if (still.matches || !ms) return;
  const scale = [`${oldWidth / width} ${oldHeight / height}`, "1"];
  actor.card.animate({ scale }, { duration: ms, delay, easing: "ease", fill: "backwards" });
}

/** @param {string} picture */
function side(picture) {
  const [node, svg] = [document.createElement("div"), drawing(picture)];
  svg.setAttribute("preserveAspectRatio", "none");
  node.append(svg);
  return node;
}

/** @param {Pose} pose */
const centred = ([, , width, height]) => pixels({ left: -width / 2, top: -height / 2, width, height });

/** @param {Record<string, number>} lengths */
const pixels = (lengths) => Object.fromEntries(Object.entries(lengths).map(([name, each]) => [name, `${each}px`]));

/** @param {Pose} pose @returns {Pose} */
function faded([x, y, width, height, angle, , face]) {
  return [x, y, width, height, angle, 0, face];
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
  Object.assign(node.style, pixels({ left: x, top: y, width, height }));
  return node;
}
