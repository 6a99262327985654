import common from '../../../assets/messages/zh-CN.json' with { type: 'json' };
import blocks from '../../../assets/messages/blocks/zh-CN.json' with { type: 'json' };
import gomoku from '../../../assets/messages/gomoku/zh-CN.json' with { type: 'json' };
import lines from '../../../assets/messages/lines/zh-CN.json' with { type: 'json' };
import course from '../../../assets/messages/course/zh-CN.json' with { type: 'json' };
import type { MessageKey } from './en';

export const CHINESE: Record<MessageKey, string> = { ...common, ...blocks, ...gomoku, ...lines, ...course };
