import { type Plugin, Visitor } from 'vite';

/** In these elements a line break is part of the content. */
const KEEPS_SPACE = /<(pre|textarea)\b/;

/** Drops the indentation from Lit's templates, which a minifier must leave as it is. */
export const tightTemplates: Plugin = {
  name: 'tight-templates',
  enforce: 'post',
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: /\b(html|svg)`/ },
    handler(code) {
      const texts: { start: number; end: number }[] = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          const isLit = tag.type === 'Identifier' && ['html', 'svg'].includes(tag.name);
          if (isLit && !KEEPS_SPACE.test(code.slice(quasi.start, quasi.end))) {
            texts.push(...quasi.quasis);
          }
        },
      }).visit(this.parse(code));

      // From the end, so that the places still to come don't move.
      return texts
        .sort((a, b) => b.start - a.start)
        .reduce(
          (whole, { start, end }) =>
            whole.slice(0, start) +
            whole.slice(start, end).replace(/\n[ \n]*/g, ' ') +
            whole.slice(end),
          code,
        );
    },
  },
};
