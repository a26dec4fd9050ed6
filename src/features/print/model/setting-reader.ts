import { type Edition, LATEST_EDITION } from '../../../exercises/model/editions.ts';
import { range } from '../../../shared/lists.ts';
import { type Phrase, phrase, type Values } from '../../../shared/messages/phrase.ts';
import { readCount } from '../../../shared/numerals.ts';
import { quote } from '../../../shared/text.ts';

type Reason = 'empty' | 'not-a-number' | 'out-of-range' | 'unknown' | 'left-out' | 'other-edition';

/** Why a setting was not taken as it was given. A page needs the topic `settings` to say it. */
interface SettingFault {
  readonly setting: string;
  readonly says: Phrase;
}

export interface Limits {
  readonly min: number;
  readonly max: number;
  readonly usual: number;
  /** The units that may follow the number, each with its worth. */
  readonly units?: Readonly<Record<string, number>>;
}

const NUMBER = /^([-−]?)(\p{Nd}+)(?:[.,](\p{Nd}+))?\s*(\p{L}*)$/u;

function digitsOf(digits: string): number {
  const count = readCount(digits);
  return count.ok ? count.value : Infinity;
}

/** Reads `45`, `-3`, `4,5 cm` and the like. */
function numberIn(given: string, units: Limits['units'] = {}): number | undefined {
  const count = readCount(given);
  if (count.ok) return count.value;
  const [, minus, whole, part = '0', unit = ''] = NUMBER.exec(given) ?? [];
  const worth = unit ? Object.entries(units).find(([name]) => name === unit.toLowerCase())?.[1] : 1;
  if (whole === undefined || worth === undefined) return undefined;
  const thousandths = digitsOf(Array.from(`${part}000`).slice(0, 3).join(''));
  return ((minus ? -1 : 1) * (digitsOf(whole) * 1000 + thousandths) * worth) / 1000;
}

/** Reads settings from an address or a form. It always gives a usable value, and notes why. */
export class SettingReader {
  readonly faults: SettingFault[] = [];
  private readonly given: URLSearchParams;

  constructor(given: URLSearchParams) {
    this.given = given;
  }

  get notices(): Phrase[] {
    return this.faults.map(({ says }) => says);
  }

  private note(setting: string, reason: Reason, values: Values): void {
    this.faults.push({ setting, says: phrase(`setting-${reason}`, { setting, ...values }) });
  }

  count(setting: string, { min, max, usual, units }: Limits): number {
    const given = this.given.get(setting)?.trim();
    if (given === undefined) return usual;
    const number = numberIn(given, units);
    const used = Math.min(max, Math.max(min, Math.round(number ?? usual)));
    const fault = given === '' ? 'empty' : number === undefined ? 'not-a-number' : 'out-of-range';
    if (used !== number)
      this.note(setting, fault, {
        given: quote(given),
        min,
        max: String(max),
        used: String(used),
      });
    return used;
  }

  /** A link that chooses its questions by any of these settings, and names no edition, is of the first. */
  edition(choosing: readonly string[]): Edition {
    const given = this.given.get('edition')?.trim();
    if (given === undefined) {
      return choosing.some((setting) => this.given.has(setting)) ? 1 : LATEST_EDITION;
    }
    const known = range(1, LATEST_EDITION).find((edition) => String(edition) === given);
    if (!known) this.note('edition', 'other-edition', { given: quote(given) });
    return known ?? LATEST_EDITION;
  }

  /** The first option is the usual one. */
  oneOf<Option extends string>(setting: string, options: readonly [Option, ...Option[]]): Option {
    const given = this.given.get(setting)?.trim();
    const used = options.find((option) => option === given?.toLowerCase());
    if (given !== undefined && !used) {
      const values = { given: quote(given), options: options.join(', '), used: options[0] };
      this.note(setting, 'unknown', values);
    }
    return used ?? options[0];
  }

  /** The known options in a list with commas, once each, or nothing if the setting is left out. */
  listOf<Option extends string>(setting: string, options: readonly Option[]): Option[] | undefined {
    if (!this.given.has(setting)) return undefined;
    const given = this.given
      .getAll(setting)
      .join()
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    const unknown = given.filter((word) => !options.some((option) => option === word));
    if (unknown.length > 0) this.note(setting, 'left-out', { given: quote(unknown.join(', ')) });
    return [...new Set(given)].flatMap((word) => options.filter((option) => option === word));
  }

  /** The same, in the order of the options. */
  someOf<Option extends string>(setting: string, options: readonly Option[]): Option[] | undefined {
    const given = this.listOf(setting, options);
    return given && options.filter((option) => given.includes(option));
  }
}
