// Stand-ins for two platforms, written from their rules. Each is whole in itself, so that a browser
// test can pass its text to a page.

/**
 * Moodle's page keeps the values, and a commit sends those that differ from the last commit's,
 * whether or not that one arrived. `dropped` says which of the coming requests are lost.
 */
export function mockMoodle(stored = {}) {
  const [SCORE, STATUS] = ['cmi.core.score.raw', 'cmi.core.lesson_status'];
  const ALLOWED = {
    [STATUS]: /^(passed|completed|failed|incomplete|browsed)$/,
    [SCORE]: /^\d{0,3}(\.\d*)?$/,
    'cmi.core.exit': /^(time-out|suspend|logout|)$/,
    'cmi.suspend_data': /^.{0,4096}$/s,
  };
  const values = { [STATUS]: 'not attempted', ...stored };
  let counted = { ...values };

  const moodle = {
    server: { ...stored },
    requests: 0,
    isOffline: false,
    dropped: [] as boolean[],
    /** The rule that a new activity has. */
    isComplete: () => moodle.server[STATUS] === 'completed',
    api: {
      LMSInitialize: () => 'true',
      LMSGetValue: (name) => values[name] ?? '',
      LMSSetValue(name, value) {
        if (ALLOWED[name]?.test(value) === false) return 'false';
        // It is kept as a number, so 50.0 is no different from 50.
        values[name] = name === SCORE ? Number(value) : value;
        return 'true';
      },
      LMSCommit() {
        const changed = Object.keys(values).filter((name) => values[name] !== counted[name]);
        counted = { ...values };
        moodle.requests++;
        if (moodle.dropped.shift() ?? moodle.isOffline) return 'false';
        for (const name of changed) moodle.server[name] = String(values[name]);
        return 'true';
      },
      LMSFinish: () => moodle.api.LMSCommit(),
    },
  };
  return moodle;
}

/** Kolibri takes progress from the score if there is one, and else from a status that it knows. */
export function mockKolibri() {
  const values = {};
  const BY_STATUS = { passed: 1, failed: 0.5, browsed: 0.5, incomplete: 0.5 };
  return {
    progress() {
      const [raw, min = 0, max = 100] = ['raw', 'min', 'max'].map(
        (part) => values[`cmi.core.score.${part}`],
      );
      return raw ? (raw - min) / (max - min) : BY_STATUS[values['cmi.core.lesson_status']];
    },
    api: {
      LMSInitialize: () => 'true',
      LMSGetValue: (name) => values[name] ?? '',
      LMSSetValue(name, value) {
        values[name] = value;
        return 'true';
      },
      LMSCommit: () => 'true',
      LMSFinish: () => 'true',
    },
  };
}
