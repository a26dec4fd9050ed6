import '../../exercises/ui/oware-guide.ts';
import type { OwareGuide } from '../../exercises/ui/oware-guide.ts';
import { moveFrom, type GuideData } from '../../exercises/model/activity.ts';

for (const host of document.querySelectorAll<OwareGuide>('oware-guide[data-move]')) {
  host.move = moveFrom(JSON.parse(host.dataset.move ?? '') as GuideData);
}
