import type { JSX } from 'preact';
import { t } from '../../../lib/text/language.ts';
import { Button } from '../../parts/button.tsx';
import { closeSheet, openSheet, type WantedSheet } from '../../state/sheet.ts';
import { LastButton, Sheet } from './sheet.tsx';

export function ConfirmSheet({
  title,
  question,
  act,
  request,
  from,
}: Extract<WantedSheet, { name: 'confirm' }>): JSX.Element {
  const leave = (): void => (from ? openSheet(from) : closeSheet());
  const agree = (): void => {
    leave();
    act();
  };
  return (
    <Sheet title={title()}>
      <p>{question()}</p>
      <div class="row">
        <Button look="grow" onClick={leave}>
          {t('common.cancel')}
        </Button>
        <LastButton look="main grow" act={agree} request={request}>
          {title()}
        </LastButton>
      </div>
    </Sheet>
  );
}
