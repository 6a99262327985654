import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Reply } from '#shared/ipc';
import ownLicence from '../../../LICENSE?raw';
import iconUrl from '../../../assets/icon.svg';
import { BoardFan } from '../common/board-fan';
import { Page } from '../common/page';
import type { Route } from '../navigation';
import { useServices } from '../services';

export function AboutScreen({ back }: { back: Route }): VNode {
  const { main, t } = useServices();
  const [about, setAbout] = useState<Reply<'about'> | null>(null);
  useEffect(() => void main.ask('about', undefined).then(setAbout), []);
  const licences = about
    ? [
        { name: t('app.name'), version: about.version, identifier: 'MIT', text: ownLicence },
        ...about.licences,
      ]
    : [];
  return (
    <Page title={t('about.title')} back={back}>
      <div class="showcase">
        <section class="panel about">
          <BoardFan />
          <div>
            <h2>
              <img src={iconUrl} alt="" />
              {t('app.name')}
            </h2>
            <p class="note">{t('about.version', { version: about?.version ?? '' })}</p>
            <p>{t('about.licence')}</p>
            <p>{t('about.translations')}</p>
          </div>
        </section>
        <div>
          <section class="panel licences">
            <h2>{t('about.licences')}</h2>
            <p class="note">{t('about.runtime')}</p>
            {licences.map(({ name, version, identifier, text }) => (
              <details key={name + version} lang="en">
                <summary>
                  {name} <span class="note">{`${version} · ${identifier}`}</span>
                  <ChevronDown aria-hidden />
                </summary>
                <pre>{text}</pre>
              </details>
            ))}
          </section>
        </div>
      </div>
    </Page>
  );
}
