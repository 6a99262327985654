import * as v from 'valibot';
import type { GameId } from './core/game';
import { MAX_NAME_LENGTH } from './core/meta';
import { integer, parse } from './core/parse';
import { FILE_VERSIONS } from './core/versions';
import { MODULES } from './games';
import { LANGUAGES } from './text/translator';

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

/** An aid that follows the system unless it is set. */
export const AID_CHOICES = ['system', 'on', 'off'] as const;
export const PALETTES = ['standard', 'redGreen', 'blueYellow'] as const;
/** The volume at which a sound peaks at the level that it was written for. */
export const DEFAULT_VOLUME = 70;
export const PROFILE_COLORS = ['blue', 'green', 'orange', 'pink', 'purple', 'teal'] as const;

/** The games' own settings, by their ids. `gameSettings` reads them, so the type of `Settings` leaves them out. */
const GAME_SECTIONS: object = Object.fromEntries(
  Object.values(MODULES).flatMap(({ game, settings }) =>
    settings ? [[game.id, v.optional(settings, {})]] : [],
  ),
);

export const settingsSchema = v.object({
  version: v.optional(v.literal(FILE_VERSIONS.settings.current), FILE_VERSIONS.settings.current),
  name: v.optional(nameSchema, ''),
  color: v.optional(v.picklist(PROFILE_COLORS), 'blue'),
  /** A removed profile keeps its file, so that a restore or another computer does not bring it back. */
  removed: v.optional(v.boolean(), false),
  /** The names last given to the two people of a two-player game. */
  seatNames: v.optional(v.array(nameSchema), []),
  theme: v.optional(v.picklist(['system', 'ink', 'paper']), 'system'),
  language: v.optional(v.picklist(['system', ...LANGUAGES]), 'system'),
  contrast: v.optional(v.picklist(AID_CHOICES), 'system'),
  reducedMotion: v.optional(v.picklist(AID_CHOICES), 'system'),
  palette: v.optional(v.picklist(PALETTES), 'standard'),
  glyphs: v.optional(v.boolean(), false),
  /** False mutes effects and music alike, and keeps their volumes. */
  sound: v.optional(v.boolean(), true),
  effectsVolume: v.optional(integer(0, 100), DEFAULT_VOLUME),
  musicVolume: v.optional(integer(0, 100), 0),
  /** In place of the native game-over dialog. */
  resultsInWindow: v.optional(v.boolean(), false),
  /** The results list an expert's figures too. */
  showsResultFigures: v.optional(v.boolean(), false),
  backgroundReviews: v.optional(v.boolean(), true),
  /** The games in which the coach stops at a blunder. */
  coached: v.optional(v.array(v.string()), []),
  /** The rules last chosen for each game. */
  rules: v.optional(v.record(v.string(), v.record(v.string(), v.unknown())), {}),
  /** The controls that the player has used and the guides gone through, which need not be shown again. */
  learned: v.optional(v.array(v.string()), []),
  ...GAME_SECTIONS,
});
export type Settings = v.InferOutput<typeof settingsSchema>;

/** A profile's name and colour are among its settings. */
export interface Profile extends Pick<Settings, 'name' | 'color'> {
  id: string;
}

/** The settings that changed. Of a group, such as a game's own settings, it holds only the members that changed. */
export type SettingsChange = Record<string, unknown>;

export function isSameName(first: string, second: string): boolean {
  return first.trim().toLowerCase() === second.trim().toLowerCase();
}

export function defaultSettings(): Settings {
  return v.parse(settingsSchema, {});
}

export function gameSettings(settings: Settings, game: GameId): object {
  return Reflect.get(settings, game) as object;
}

function changedIn<Fields extends object>(own: Fields, defaults: Fields): Partial<Fields> {
  const isChanged = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(defaults[name as keyof Fields]);
  return Object.fromEntries(Object.entries(own).filter(isChanged)) as Partial<Fields>;
}

function isGroup(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function changeBetween(before: Settings, after: Settings): SettingsChange {
  return Object.fromEntries(
    Object.entries<unknown>(changedIn(after, before)).map(([name, value]) => [
      name,
      isGroup(value) ? changeInGroup(Reflect.get(before, name) as object, value) : value,
    ]),
  );
}

/** A member that was removed becomes undefined. */
function changeInGroup(before: object, after: object): object {
  const removed = Object.fromEntries(Object.keys(before).map((name) => [name, undefined]));
  return changedIn({ ...removed, ...after }, before);
}

/** Throws a `Problem` for a value that no setting can have. */
export function applyChange(settings: Settings, change: SettingsChange): Settings {
  const changed = Object.entries(change).map(([name, value]): [string, unknown] => {
    if (!isGroup(value)) return [name, value];
    const members = Object.entries({ ...(Reflect.get(settings, name) as object), ...value });
    return [name, Object.fromEntries(members.filter(([, member]) => member !== undefined))];
  });
  return parse(settingsSchema, { ...settings, ...Object.fromEntries(changed) }, 'settings');
}

/** Takes from `other` only the settings that are still at their defaults in `own`. */
export function mergeSettings(own: Settings, other: Settings): Settings {
  const defaults = defaultSettings();
  const games = Object.keys(GAME_SECTIONS).map((game): [GameId, object] => [
    game,
    { ...gameSettings(other, game), ...changedIn(gameSettings(own, game), gameSettings(defaults, game)) },
  ]);
  return {
    ...other,
    ...changedIn(own, defaults),
    ...Object.fromEntries(games),
    removed: own.removed,
    rules: { ...other.rules, ...own.rules },
    learned: [...new Set([...own.learned, ...other.learned])],
  };
}
