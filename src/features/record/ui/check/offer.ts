import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { t } from '../../../../shared/ui/words.ts';
import { groupsOf } from '../../model/groups.ts';
import { skillInHand } from '../../model/what-next.ts';
import type { OpenClass } from '../open-class.ts';
import { hashFor, type Route } from '../route.ts';

/** A new class's next step. It is settled as the view opens, so a first mark moves no row. */
export const checkOffer = ({ table, schoolClass }: OpenClass, route: Route): unknown =>
  guard([route, table[0]?.pupil.id], () =>
    groupsOf(schoolClass).length > 0 || skillInHand(table)
      ? nothing
      : html`<div class="note check-offer">
          <p>${t('groups-begin')}</p>
          <a class="button primary" href=${hashFor('check')}>${t('groups-check')}</a>
        </div>`,
  );
