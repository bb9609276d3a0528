// The entry point of the map, which `main.tsx` calls when the page loads. It starts the Pixi
// renderer, redraws when the screen's state changes, animates each step, and passes on clicks and
// pointer moves. What it draws comes from `scenery.ts`.

import { omit } from 'es-toolkit';
import { autoDetectRenderer, Container, Graphics, Ticker, type Renderer } from 'pixi.js';
import { distinctUntilChanged } from 'rxjs';
import { placeAt, type Hex } from '#engine/base';
import { hoverOver } from '../model/cursor.ts';
import type { Film, Moment } from '../model/film.ts';
import { attempt } from '../model/notices.ts';
import { SPACE } from '../model/place.ts';
import { MOVING_SHARE, sceneMs } from '../model/scene-timing.ts';
import type { Screen } from '../model/screen.ts';
import { pointAtHex } from '../model/served.ts';
import type { Viewer } from '../model/viewer.ts';
import { Camera } from './camera.ts';
import { drawPoints } from './draw-points.ts';
import type { CameraPose } from './framing.ts';
import { letter } from './lettering.tsx';
import { Pen } from './pen.ts';
import { between, type Box } from './point.ts';
import { sceneryOf, type Painted, type Scenery } from './scenery.ts';
import { INK } from './side-style.ts';

const STEP_MS = 200;
/** The parts of the screen that often change by themselves, and that the map does not show. A change to any other redraws it. */
const NOT_SHOWN: readonly (keyof Screen)[] = [
  'can',
  'notice',
  'fault',
  'saving',
  'dice',
  'dialog',
  'playing',
  'speed',
  'isSoundOn',
  'advice',
  'review',
];

function looksAlike(a: Screen, b: Screen): boolean {
  const other: Readonly<Record<string, unknown>> = { ...b };
  return Object.entries(omit(a, NOT_SHOWN)).every(([key, value]) => value === other[key]);
}

/** The camera's position and zoom, part of the way from one pose to another. */
function poseBetween(from: CameraPose, to: CameraPose, progress: number): CameraPose {
  return {
    ...between(from, to, progress),
    scale: from.scale * (to.scale / from.scale) ** progress,
  };
}

/** A step is quick, unless it is part of a scene. */
function motionMs({ face, frames, cursor, speed }: Screen): number {
  const step = face === 'table' ? frames[cursor - 1] : undefined;
  return Math.max(STEP_MS, step ? (MOVING_SHARE * sceneMs(step)) / speed : 0);
}

/** An animation in progress: when it began, and where the units and the camera started from. */
interface Motion {
  readonly began: number;
  readonly lastsMs: number;
  readonly origins: ReadonlyMap<string, Hex>;
  readonly pose: CameraPose;
}

/** Puts the map in an element, and keeps it showing what the screen does. */
export async function startMap(viewer: Viewer, host: HTMLElement): Promise<void> {
  // Pixi's housekeeping would otherwise wake the page sixty times a second for ever.
  Ticker.system.autoStart = false;
  // Pixi would ask for depth and stencil buffers, which nothing here uses and every frame would clear.
  const canvas = document.createElement('canvas');
  canvas.getContext('webgl2', { antialias: true, alpha: false, depth: false, stencil: false });
  const renderer = await autoDetectRenderer({
    canvas,
    preference: ['webgl', 'canvas'],
    background: INK.ground,
    antialias: true,
    autoDensity: true,
    resolution: devicePixelRatio,
  });
  const map = new MapView(viewer, host, renderer);
  viewer.film = (moments, take) => map.film(moments, take);
  map.follow();
}

/** The map's canvas, camera and labels. It draws a frame only when something has changed. */
class MapView {
  readonly #viewer: Viewer;
  readonly #host: HTMLElement;
  readonly #renderer: Renderer;
  readonly #camera: Camera;
  readonly #root = new Container();
  readonly #graphics = new Graphics({ eventMode: 'none' });
  readonly #letters = document.createElement('div');
  #screen: Screen | undefined;
  /** What is to be shown, once it has been worked out, and what was last shown. */
  #scenery: Scenery | undefined;
  #shown: (Scenery & Painted) | undefined;
  #motion: Motion | undefined;
  #asked = false;

  constructor(viewer: Viewer, host: HTMLElement, renderer: Renderer) {
    this.#viewer = viewer;
    this.#host = host;
    this.#renderer = renderer;
    this.#camera = new Camera(renderer, this.#redraw);
    this.#root.addChild(this.#camera.viewport, this.#graphics);
    host.append(renderer.canvas, this.#letters);
  }

  follow(): void {
    this.#viewer.screen$
      .pipe(distinctUntilChanged(looksAlike))
      .subscribe((screen) => this.#show(screen));
    this.#viewer.camera$.subscribe((request) => {
      const { pose } = this.#camera;
      this.#camera.following = request === 'fit';
      if (request !== 'fit') this.#camera.pose = { ...pose, scale: pose.scale * request };
      this.#redraw();
    });
    new ResizeObserver(this.#redraw).observe(this.#host);
    this.#listen();
  }

  film(moments: readonly Moment[], take: Parameters<Film>[1]): void {
    const camera = this.#camera;
    for (const { screen, from, progress } of moments) {
      const earlier = sceneryOf(this.#viewer, from);
      const scenery = sceneryOf(this.#viewer, screen);
      if (camera.following)
        camera.pose = poseBetween(
          earlier.frame(camera.bounds),
          scenery.frame(camera.bounds),
          progress,
        );
      const pen = new Pen(this.#graphics.clear(), camera.bounds);
      const { labels } = scenery.paint({
        pen,
        camera,
        origins: earlier.hexes,
        progress,
        covered: [],
      });
      this.#renderer.render(this.#root);
      take(this.#renderer.canvas, labels, camera.bounds);
    }
    this.#redraw();
  }

  #listen(): void {
    const { canvas } = this.#renderer;
    this.#camera.viewport.on('clicked', ({ screen: pixel }) => {
      const shown = this.#shown;
      const hex = this.#camera.hexAt(pixel);
      if (!this.#viewer.screen.isPointing) shown?.clickAt(pixel, hex);
      else if (shown?.place === SPACE) pointAtHex(this.#viewer, hex);
      else pointAtHex(this.#viewer, placeAt(hex), shown?.place);
    });
    canvas.addEventListener('pointermove', ({ offsetX: x, offsetY: y, pointerType }) => {
      if (!this.#shown || pointerType === 'touch') return;
      this.#host.classList.toggle('pointing-high', y < this.#host.clientHeight / 2);
      const isPointing = this.#shown.pointAt({ x, y }, this.#camera.hexAt({ x, y }));
      this.#host.classList.toggle('pointing', isPointing);
    });
    canvas.addEventListener('pointerleave', () => hoverOver(this.#viewer, null));
    canvas.addEventListener('webglcontextrestored', this.#redraw);
  }

  #show(screen: Screen): void {
    const old = this.#screen;
    const sameBattle = old?.match === screen.match && old.viewpoint === screen.viewpoint;
    if (!sameBattle || old.face !== screen.face) this.#camera.following = true;
    if (!sameBattle || old.cursor !== screen.cursor) {
      const animated =
        sameBattle && screen.stepped && !matchMedia('(prefers-reduced-motion: reduce)').matches;
      const origins = this.#shown?.hexes ?? new Map<string, Hex>();
      this.#motion = animated
        ? { began: performance.now(), lastsMs: motionMs(screen), origins, pose: this.#camera.pose }
        : undefined;
    }
    this.#screen = screen;
    this.#scenery = undefined;
    this.#redraw();
  }

  readonly #redraw = (): void => {
    if (this.#asked) return;
    this.#asked = true;
    requestAnimationFrame(() => {
      this.#asked = false;
      attempt(this.#viewer, () => this.#paint());
    });
  };

  #paint(): void {
    const { clientWidth: width, clientHeight: height } = this.#host;
    const camera = this.#camera;
    const screen = this.#screen;
    if (!screen?.welcome || width === 0 || height === 0) {
      this.#shown = undefined;
      letter(this.#letters, [], camera.pose.scale);
      this.#graphics.clear();
      this.#renderer.render(this.#root);
      return;
    }
    if (width !== camera.bounds.width || height !== camera.bounds.height || !this.#shown) {
      this.#renderer.resize(width, height, devicePixelRatio * this.#enlargement);
      camera.resize(width, height);
    }
    const scenery = (this.#scenery ??= sceneryOf(this.#viewer, screen));
    if (this.#shown && scenery.place !== this.#shown.place) {
      camera.following = true;
      this.#motion = undefined;
    }
    const motion = this.#motion;
    const elapsed = motion ? Math.min(1, (performance.now() - motion.began) / motion.lastsMs) : 1;
    const progress = 1 - (1 - elapsed) ** 2;
    if (camera.following) {
      const to = scenery.frame(camera.bounds);
      camera.pose = poseBetween(motion?.pose ?? to, to, progress);
    }
    const origins = motion?.origins ?? new Map<string, Hex>();
    const pen = new Pen(this.#graphics.clear(), camera.bounds);
    const easel = { pen, camera, origins, progress, covered: this.#covered() };
    const pointed = drawPoints(easel, screen.points, scenery.place);
    const covered = [...easel.covered, ...pointed.map(({ box }) => box)];
    this.#shown = { ...scenery, ...scenery.paint({ ...easel, covered }) };
    const labels = [...this.#shown.labels, ...pointed];
    letter(this.#letters, labels, camera.pose.scale, scenery.metres);
    this.#renderer.render(this.#root);
    if (elapsed < 1) this.#redraw();
    else this.#motion = undefined;
  }

  /** The parts of the map that lie under its buttons. */
  #covered(): Box[] {
    const map = this.#host.getBoundingClientRect();
    const times = this.#enlargement;
    return [...document.querySelectorAll('.hud')].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const corner = { x: (x - map.x) / times, y: (y - map.y) / times };
      return { ...corner, width: width / times, height: height / times };
    });
  }

  /** The table's screen enlarges the whole map with CSS, so that it can be read from across a room. */
  get #enlargement(): number {
    return Math.round((4 * this.#host.getBoundingClientRect().width) / this.#host.clientWidth) / 4;
  }
}
