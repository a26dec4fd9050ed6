import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isContent = ({ moduleId }: TestSpecification): number =>
  Number(moduleId.includes('/tests/content/'));

/** The slowest files are short sweeps of the content. Begun last, one would leave a core idle. */
class ContentFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => isContent(b) - isContent(a));
  }
}

export default defineConfig({
  test: {
    include: ['tests/{unit,content,cases}/**/*.test.ts'],
    setupFiles: ['tests/unit/seed-properties.ts'],
    isolate: false,
    sequence: { sequencer: ContentFirst },
    // Left to itself it keeps a core free, which on two cores is half of them.
    maxWorkers: '100%',
    // No test is about speed, so a slow machine must not fail one.
    testTimeout: 120_000,
  },
});
