import common from '../../../assets/messages/en.json' with { type: 'json' };
import blocks from '../../../assets/messages/blocks/en.json' with { type: 'json' };
import gomoku from '../../../assets/messages/gomoku/en.json' with { type: 'json' };
import lines from '../../../assets/messages/lines/en.json' with { type: 'json' };
import course from '../../../assets/messages/course/en.json' with { type: 'json' };

export type MessageKey = keyof (typeof common & typeof blocks & typeof gomoku & typeof lines & typeof course);

export const ENGLISH: Record<MessageKey, string> = { ...common, ...blocks, ...gomoku, ...lines, ...course };
