import {
  COUNTS,
  SEED,
  UNITS,
  type Weights,
} from '../../src/features/play/model/opponent/evaluation.ts';
import { range } from '../../src/shared/lists.ts';
import type { Random } from '../../src/shared/random.ts';
import type { Example } from './self-play.ts';

const ROWS = 12 * COUNTS;
/** One wild example must not undo many ordinary ones. */
const LARGEST_ERROR = 3;

/** The evaluation's weights as fractions of a seed, while they are being learned. */
export class Network {
  private readonly weights: Float64Array;
  private readonly sums = new Float64Array(UNITS);

  constructor(random: Random) {
    this.weights = Float64Array.from({ length: ROWS * UNITS }, () => (random() - 0.5) / 5);
  }

  /** One step of gradient descent. Returns the error before it. */
  learn({ rows, gain }: Example, rate: number): number {
    const { weights, sums } = this;
    let guess = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      let sum = 0;
      for (let house = 0; house < 12; house++)
        sum += weights[(rows[house] ?? 0) * UNITS + unit] ?? 0;
      sums[unit] = sum;
      guess += Math.max(0, sum) * (unit % 2 ? -1 : 1);
    }

    const step = rate * Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, gain - guess));
    for (let unit = 0; unit < UNITS; unit++) {
      if ((sums[unit] ?? 0) <= 0) continue;
      for (let house = 0; house < 12; house++) {
        const index = (rows[house] ?? 0) * UNITS + unit;
        weights[index] = (weights[index] ?? 0) + (unit % 2 ? -step : step);
      }
    }
    return gain - guess;
  }

  rounded(): Weights {
    return range(0, ROWS - 1).map((row) =>
      Array.from(this.weights.subarray(row * UNITS, (row + 1) * UNITS), (weight) =>
        Math.round(weight * SEED),
      ),
    );
  }
}
