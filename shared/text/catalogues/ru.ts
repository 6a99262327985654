import common from '../../../assets/messages/ru.json' with { type: 'json' };
import blocks from '../../../assets/messages/blocks/ru.json' with { type: 'json' };
import gomoku from '../../../assets/messages/gomoku/ru.json' with { type: 'json' };
import lines from '../../../assets/messages/lines/ru.json' with { type: 'json' };
import course from '../../../assets/messages/course/ru.json' with { type: 'json' };
import type { MessageKey } from './en';

export const RUSSIAN: Record<MessageKey, string> = { ...common, ...blocks, ...gomoku, ...lines, ...course };
