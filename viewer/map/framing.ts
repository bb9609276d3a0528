// Chooses the camera's position and zoom while it is following the action, for the space map and
// for surface maps. `map.ts` asks for them through `scenery.ts`, and moves the camera there.

import { add, ahead, axial, distance, must, type Hex, type Place } from '#engine/base';
import type { World } from '#engine/rules';
import type { Picture } from './picture.ts';
import { extentOf, flat, type Box, type Point } from './point.ts';
import type { SurfacePicture } from './surface/picture.ts';

/** Where the camera looks, on the flat map, and how many pixels it gives a hex. */
export interface CameraPose extends Point {
  readonly scale: number;
}

/** However near the ships are, this many hexes fit across the map. */
const FEWEST_HEXES = 7;
/** How big a hex must be to plot a burn on. */
const PLOTTING_SCALE = { least: 12, enough: 22 };

/** The pixels left round the ships that a scene closes in on. */
const SPOTLIGHT_MARGIN = 160;

/** A world is part of the action when a ship is within this many of its radii. */
const NEAR_RADII = 4;

function fit(hexes: readonly Hex[], { width, height }: Box, margin = 110): CameraPose {
  const { x, y, across, down } = extentOf(hexes.map(flat));
  // The margin is room for labels and the map's own buttons.
  const room = (pixels: number): number => Math.max(pixels / 2, pixels - margin - pixels / 10);
  const most = Math.min(width, height) / FEWEST_HEXES;
  return { x, y, scale: Math.min(most, room(width) / across, room(height) / down) };
}

/** The camera's position and zoom that show the action: the ships in the fight, and the burn being plotted. */
export function frame(picture: Picture, bounds: Box): CameraPose {
  const { ships, plot, worlds, goals, spotlit, face } = picture;
  const struck = ships.filter(({ id }) => spotlit.includes(id)).map(({ at }) => at);
  if (struck.length > 0) return fit(struck, bounds, SPOTLIGHT_MARGIN);
  const fighting = ships.filter(({ status }) => status === 'fighting');
  // Once the fight is over, its wrecks are what there is to see.
  const shown = new Set(fighting.map(({ side }) => side)).size > 1 ? fighting : ships;
  const action = shown.flatMap((ship) =>
    ship.status === 'fighting' && ship.level !== 'none' ? [ship.at, ahead(ship)] : [ship.at],
  );
  const isNear = ({ at, radius }: World): boolean =>
    shown.some((ship) => distance(ship.at, at) <= NEAR_RADII * (radius + 1));
  action.push(...[...worlds.filter(isNear), ...goals].map(({ at }) => at));
  const own = ships.find(({ id }) => id === plot?.ship);
  const isOnlyWatched = face === 'console' && plot?.burns.length === 0;
  if (!plot || !own || isOnlyWatched) return fit(action.length > 0 ? action : [[0, 0]], bounds);
  const reach = plot.burns.map((burn) => add(plot.marker, burn));
  // On a console the burns are for a thumb, and whatever they crowd out has a pointer at the edge.
  if (face === 'console') return forAThumb(reach, bounds);
  const whole = fit([...action, ...reach], bounds);
  // A narrow map is likely to be worked by a finger.
  const least = bounds.width < 500 ? PLOTTING_SCALE.enough : PLOTTING_SCALE.least;
  if (whole.scale >= least) return whole;
  const near = fit([own.at, ...reach], bounds);
  const pose = near.scale >= PLOTTING_SCALE.least ? near : fit(reach, bounds);
  return { ...pose, scale: Math.min(pose.scale, PLOTTING_SCALE.enough) };
}

const THUMB_SCALE = 34;

function forAThumb(hexes: readonly Hex[], { width, height }: Box): CameraPose {
  const { x, y, across, down } = extentOf(hexes.map(flat));
  // Half a hex is needed at each edge, and a little more at the sides for the pointers.
  return { x, y, scale: Math.min(THUMB_SCALE, width / (across + 3), height / (down + 1.4)) };
}

/** How big a hex of a surface map must be to make out who is in it, and to point at it. */
const FIGURE_SCALE = { least: 16, toOrder: 26 };

/**
 * Frames the whole surface map or, if its hexes would be too small, those in the fight or, failing
 * that, the figure that is being ordered. A console always shows its own figure close up.
 */
export function frameSurface(picture: SurfacePicture, bounds: Box): CameraPose {
  const { map, marks, selected, reach } = picture;
  const inHand = picture.face === 'console' && marks.find(({ id }) => id === selected);
  if (inHand && inHand.status === 'fighting') {
    const aimedAt = picture.aims.find(({ from }) => from === selected)?.to;
    const places = [inHand.at, ...marks.flatMap(({ id, at }) => (id === aimedAt ? [at] : []))];
    return forAThumb(places.map(axial), bounds);
  }
  const right = (map.rows[0]?.length ?? 1) - 1;
  const bottom = map.rows.length - 1;
  const corners: Place[] = [
    [0, 0],
    [right, Math.min(1, bottom)],
    [0, bottom],
  ];
  const fighting = marks.filter(({ status }) => status === 'fighting').map(({ at }) => at);
  const least = reach.length > 0 ? FIGURE_SCALE.toOrder : FIGURE_SCALE.least;
  const poses = [corners, [...fighting, ...reach]]
    .filter(({ length }) => length > 0)
    .map((places) => fit(places.map(axial), bounds, 20));
  const own = marks.find(({ id }) => id === selected);
  const last = own && reach.length > 0 ? { ...flat(axial(own.at)), scale: least } : poses.at(-1);
  return poses.find(({ scale }) => scale >= least) ?? must(last, 'pose');
}
