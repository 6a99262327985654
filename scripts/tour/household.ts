import type { Tour } from './tour';

export async function household(tour: Tour): Promise<void> {
  const { app, t } = tour;
  // With a second unfinished game, the home screen links to the others.
  app.write('autosave/second.linework', {
    format: 'linework',
    version: 1,
    game: 'lines',
    start: { board: ['11.......', ...Array<string>(8).fill('.........')] },
  });
  const switcher = app.page.getByTitle(t('profiles.switch'));
  await tour.open('settings', t('settings.title'));
  await app.button(t('profiles.add')).click();
  await app.page.locator('dialog').getByRole('textbox').fill('Alexandra');
  await tour.visit('profile-new', 'dialog');
  await app.button(t('profiles.create')).click();
  await switcher.waitFor();
  await tour.open('settings', t('settings.title'));
  await tour.visit('settings-profile', '.profile-colors');
  await tour.open('home', t('app.name'));
  await app.button(t('home.modesOf', { game: t('gomoku.title') })).click();
  await tour.choose(t('gomoku.twoPlayers'));
  await tour.visit('gomoku-two-players', '.seat-names');
  await app.button(t('action.close')).click();
  await switcher.click();
  await tour.visit('profiles', '.profiles');
  await app.page.locator('.profiles button').first().click();
  await tour.visit('home-household', '.card .link');
  await tour.open('library', t('library.title'));
  await app.button(t('library.everyone')).click();
  await tour.visit('library-household', '.games li');
}
