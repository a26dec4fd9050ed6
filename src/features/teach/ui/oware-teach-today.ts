import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { CurrentClass, dayOf } from '../../record/index.ts';
import type { Course } from '../model/lesson.ts';
import { todayOf } from '../model/today.ts';
import { promptFor, promptTemplate } from './prompt.ts';

/** The open class's next step. It says nothing until it knows, so a wrong one is never tapped. */
@customElement('oware-teach-today')
export class OwareTeachToday extends LightElement {
  @property({ type: Object }) course!: Course;

  private readonly current = new CurrentClass(this);

  /** While another class is read, the card stays, and so does the focus in it. */
  protected override shouldUpdate(): boolean {
    return this.current.isKnown;
  }

  protected override render(): unknown {
    const { current, course } = this;
    return promptTemplate(
      promptFor(todayOf(current.schoolClass, dayOf(Date.now())), current, course),
    );
  }
}
