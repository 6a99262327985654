import { FONTS, METRICS } from '#shared/themes';
import { MARK_COLORS } from '../games/contract';
import type { Platform } from '../platform/platform';

function cssName(token: string): string {
  return `--${token.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Gives the style sheets the same colours and sizes that the stage draws with. */
export function applyTheme({ appearance, locale }: Platform): void {
  const root = document.documentElement;
  const { theme, reducedMotion } = appearance.look.value;
  for (const [token, color] of Object.entries<string>({ ...theme, ...MARK_COLORS }))
    root.style.setProperty(cssName(token), color);
  for (const [token, rem] of Object.entries(METRICS)) root.style.setProperty(cssName(token), `${rem}rem`);
  root.style.fontFamily = FONTS;
  root.style.colorScheme = appearance.themeName.value === 'ink' ? 'dark' : 'light';
  root.classList.toggle('reduced-motion', reducedMotion);
  root.lang = locale.language.value;
}
