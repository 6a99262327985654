import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import type { Phrase } from '#shared/text/phrase';
import type { Question } from '../platform/modals';
import { Application } from './application';
import { Button } from './buttons';
import { usePlatform } from './context';
import { useModal } from './use-modal';
import { VirtualList } from './virtual-list';

export function ModalDialog({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children: ComponentChildren;
}): VNode {
  const { modals } = usePlatform();
  const dialog = useModal();
  const id = useId();
  useLayoutEffect(() => {
    // Orca speaks the focused control alone, and not the dialog around it.
    dialog.current?.querySelector(':focus')?.setAttribute('aria-description', `${title} ${text ?? ''}`);
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} closedby="any" onCancel={() => modals.close()}>
      <h2 id={id}>{title}</h2>
      {text && <p>{text}</p>}
      <Application>{children}</Application>
    </dialog>
  );
}

export function QuestionDialog({ question }: { question: Question }): VNode {
  const { modals, t } = usePlatform();
  return (
    <ModalDialog title={t(question.title)} text={t(question.text)}>
      <div class="actions">
        <Button autofocus label={t(question.refuse)} onClick={() => modals.close()} />
        {question.other && <Button label={t(question.other)} onClick={() => modals.close('other')} />}
        <Button primary label={t(question.agree)} onClick={() => modals.close('agree')} />
      </div>
    </ModalDialog>
  );
}

export function ListDialog({ title, lines }: { title: Phrase; lines: readonly Phrase[] }): VNode {
  const { modals, t } = usePlatform();
  return (
    <ModalDialog title={t(title)}>
      <VirtualList class="report" label={t(title)} count={lines.length} rowRem={3.5} rowsVary>
        {(index) => t(lines[index])}
      </VirtualList>
      <div class="actions">
        <Button primary autofocus label={t('action.close')} onClick={() => modals.close()} />
      </div>
    </ModalDialog>
  );
}
