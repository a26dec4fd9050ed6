import type { TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { type Paper, PAPERS } from '../../print/index.ts';
import { segmentedChooser } from '../../record/index.ts';

export const paperChooser = (
  t: Translate,
  chosen: Paper,
  choose: (paper: Paper) => void,
): TemplateResult =>
  segmentedChooser(t('planner-paper'), {
    name: 'paper',
    options: PAPERS,
    chosen,
    label: (paper) => t(`planner-paper-${paper}`),
    choose,
  });
