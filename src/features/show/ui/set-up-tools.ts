import { html, type TemplateResult } from 'lit';
import { type Position, startPosition } from '../../../rules/index.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { control } from '../../../shared/ui/controls.ts';
import { segments } from '../../../shared/ui/segments.ts';
import { SET_UP_TOOLS, type SetUpTool } from '../model/setting-up.ts';

export interface Toolbox {
  readonly tool: SetUpTool;
  /** Left out, all are offered. */
  readonly tools?: readonly SetUpTool[];
  choose(tool: SetUpTool): void;
  /** Puts an empty board or a new game in place of the position. Left out, neither is offered. */
  replace?(position: Position): void;
}

/** The tools that set up a position, to go in a `.cluster`. Their topic is `set-up`. */
export function setUpTools(toolbox: Toolbox, t: Translate): TemplateResult {
  const { tool: chosen, tools: options = SET_UP_TOOLS, choose, replace } = toolbox;
  const whole = (name: 'empty' | 'new-game', position: Position): TemplateResult | undefined =>
    replace && control({ name, label: t(`set-up-${name}`) }, () => replace(position));
  return html`<fieldset class="segmented">
      <legend class="visually-hidden">${t('set-up-tools')}</legend>
      ${segments({ name: 'tool', options, chosen, label: (tool) => t(`set-up-${tool}`), choose })}
    </fieldset>
    ${whole('empty', startPosition(0))} ${whole('new-game', startPosition())}`;
}
