import type { APIRoute, GetStaticPaths } from 'astro';
import { pdfOf } from '../../../features/print/content/pdf.ts';
import {
  type Printable,
  PRINTABLE_IDS,
  sheetsOf,
} from '../../../features/print/model/catalogue.ts';
import { type Paper, PAPERS } from '../../../features/print/model/paper.ts';
import { LANGUAGES } from '../../../shared/messages/languages.ts';

export const getStaticPaths = (() =>
  LANGUAGES.flatMap((language) =>
    PRINTABLE_IDS.flatMap((id) =>
      PAPERS.map((paper) => ({
        params: { language, name: `${id}-${paper}` },
        props: { id, paper },
      })),
    ),
  )) satisfies GetStaticPaths;

export const GET: APIRoute<{ id: Printable; paper: Paper }> = async ({ props, locals }) => {
  const { id, paper } = props;
  const { language, t } = locals;
  const pdf = await pdfOf(t(`print-${id}`), sheetsOf(id, paper, t), language, t);
  return new Response(new Uint8Array(pdf), { headers: { 'Content-Type': 'application/pdf' } });
};
