import type { APIRoute, GetStaticPaths } from 'astro';
import { pdfOf } from '../../../features/print/content/pdf.ts';
import { LANGUAGES } from '../../../shared/messages/languages.ts';
import { PRINTABLE_IDS, sheetsOf, type Printable } from '../../../features/print/model/catalogue.ts';
import { PAPERS, type Paper } from '../../../features/print/model/paper.ts';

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
