// What the host sends. `splitgui/web/` is the other side.

/** x, y, width, height, angle, opacity, face. */
type Pose = [number, number, number, number, number, number, number];
type Box = [number, number, number, number];
type Point = [number, number];

interface Sprite {
  id: number;
  picture: number;
  back?: number;
  flipbook?: number[];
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
  frame?: { width: number; height: number; bleed: number; album: string };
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

/** Only what has changed is present. */
interface News {
  words?: { language: string; lost: string; close: string; table: string };
  page?: Block[] | null;
  sheet?: Block[] | null;
  corner?: Block[];
  notice?: string;
  scene?: Scene;
  sound?: string;
  closed?: boolean;
}

type Send = (request: object) => Promise<unknown>;
