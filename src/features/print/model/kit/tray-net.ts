import { itemAt } from '../../../../shared/lists.ts';

/** Left to right, front to back, and up from the table. */
type Spot = readonly [number, number, number];

type Edge = 'near' | 'right' | 'far' | 'left';

interface Panel {
  readonly name: 'floor' | 'side' | 'tab' | 'end' | 'lock' | 'foot';
  /** From its fold to its far edge. Its width is that of the edge that it hangs from. */
  readonly depth: number;
  /** How much narrower its far edge is at each end, so that it clears its neighbours. */
  readonly taper?: number;
  readonly flaps?: Partial<Record<Edge, Panel>>;
}

/** How far each kind of panel is folded towards the printed side, in degrees. */
export type Folds = Partial<Record<Panel['name'], number>>;

export interface Face {
  readonly name: Panel['name'];
  /** Edge n runs from corner n to the next. */
  readonly corners: readonly Spot[];
  /** For each edge: its own fold, a flap's fold, or an edge to cut. */
  readonly edges: readonly ('fold' | 'flap' | 'cut')[];
}

export const TRAY = { length: 80, width: 44, height: 18 } as const;

const TAB: Panel = { name: 'tab', depth: 20, taper: 3 };
const SIDE: Panel = { name: 'side', depth: TRAY.height, flaps: { left: TAB, right: TAB } };
const FOOT: Panel = { name: 'foot', depth: 14, taper: 3 };
// The lock folds down over the tabs and its foot lies under the seeds, so no glue is needed.
const LOCK: Panel = { name: 'lock', depth: TRAY.height - 0.5, taper: 0.5, flaps: { far: FOOT } };
const END: Panel = { name: 'end', depth: TRAY.height, flaps: { far: LOCK } };
const FLOOR: Panel = {
  name: 'floor',
  depth: TRAY.width,
  flaps: { near: SIDE, far: SIDE, left: END, right: END },
};

export const FOLDED: Folds = { side: 90, tab: 90, end: 90, lock: 180, foot: -90 };

const EDGES: readonly Edge[] = ['near', 'right', 'far', 'left'];

/** Where a panel's fold lies, which way the panel runs from it, and which way its print faces. */
interface Hinge {
  readonly from: Spot;
  readonly to: Spot;
  readonly out: Spot;
  readonly up: Spot;
}

const mix = (a: Spot, ofA: number, b: Spot, ofB: number): Spot => [
  a[0] * ofA + b[0] * ofB,
  a[1] * ofA + b[1] * ofB,
  a[2] * ofA + b[2] * ofB,
];

function facesOf(panel: Panel, { from, to, out, up }: Hinge, folds: Folds): Face[] {
  const { name, depth, taper = 0, flaps = {} } = panel;
  const span = mix(to, 1, from, -1);
  const along = mix(span, 1 / Math.hypot(...span), span, 0);
  const far = (end: Spot, inwards: number): Spot => mix(mix(end, 1, out, depth), 1, along, inwards);
  const corners = [from, to, far(to, -taper), far(from, taper)];
  const outwards = [mix(out, -1, out, 0), along, out, mix(along, -1, along, 0)];

  const hanging = EDGES.flatMap((edge, index) => {
    const flap = flaps[edge];
    if (!flap) return [];
    const angle = ((folds[flap.name] ?? 0) * Math.PI) / 180;
    const [cos, sin, away] = [Math.cos(angle), Math.sin(angle), itemAt(outwards, index)];
    const ends = { from: itemAt(corners, (index + 1) % 4), to: itemAt(corners, index) };
    return facesOf(
      flap,
      { ...ends, out: mix(away, cos, up, sin), up: mix(up, cos, away, -sin) },
      folds,
    );
  });
  const edges = EDGES.map((edge) => (flaps[edge] ? 'flap' : edge === 'near' ? 'fold' : 'cut'));
  return [{ name, corners, edges }, ...hanging];
}

/** The tray at any stage of folding. The net to cut out and the pictures of the steps share it. */
export function trayFaces(folds: Folds): Face[] {
  const [x, y] = [TRAY.length / 2, -TRAY.width / 2];
  return facesOf(FLOOR, { from: [-x, y, 0], to: [x, y, 0], out: [0, 1, 0], up: [0, 0, 1] }, folds);
}
