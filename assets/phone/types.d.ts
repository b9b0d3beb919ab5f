// What the host sends. `splitgui/web/` is the other side.

/** x, y, width, height, angle, opacity, face. */
type Pose = [number, number, number, number, number, number, number];
type Box = [number, number, number, number];
type Point = [number, number];

interface Sprite {
  id: number;
  picture: string;
  back?: string;
  flipbook?: string[];
  pose: Pose;
  enter?: Pose;
  leave?: Pose;
  depth?: number;
  ms?: number;
  delay?: number;
}

interface Spot {
  key: string;
  box: Box;
  name?: string;
  description?: string;
  button?: boolean;
  chosen?: boolean;
  drags?: boolean;
  carries?: number;
  track?: Box;
}

interface Scene {
  number: number;
  status: string;
  /** Present when the scene is whole, and replaces the last. */
  frame?: { width: number; height: number; bleed: number };
  sprites: Sprite[];
  gone: number[];
  /** One that has not changed is only named. */
  spots: (Spot | string)[];
}

interface Block {
  kind: string;
  text?: string;
  detail?: string;
  action?: string;
  picture?: string;
  input?: string;
  limit?: number;
}

interface Words {
  language: string;
  scale: number;
  lost: string;
  unsent: string;
  replaced: string;
  voiceless: string;
  resume: string;
  close: string;
  table: string;
}

interface View {
  scene: Scene;
  /** The spot that leads to the other view. */
  way_out: string;
}

/** A finished game, for when the host has gone. */
interface Keepsake {
  views: View[];
  log: Block[];
  corner: Block[];
}

/** Only what has changed is present. */
interface News {
  /** Everything follows anew, the drawings too. */
  afresh?: boolean;
  /** SVG by name. */
  drawings?: Record<string, string>;
  words?: Words;
  remember?: Record<string, string | boolean>;
  page?: Block[] | null;
  sheet?: Block[] | null;
  corner?: Block[];
  notice?: string;
  scene?: Scene;
  keepsake?: Keepsake | null;
  sound?: string;
  speak?: string;
  /** The host's farewell. */
  closed?: string;
  replaced?: boolean;
}

/** Both give false if the host could not be reached. */
type Send = (request: Record<string, unknown>, patience?: number) => Promise<boolean>;
type Press = (action: string, text?: string) => Promise<boolean>;
