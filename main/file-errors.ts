import { explain } from '#shared/core/problem';
import { phrase, type MessageKey, type Phrase } from '#shared/text/phrase';

const CAUSES: Partial<Record<string, MessageKey>> = {
  ENOENT: 'error.file.missing',
  EISDIR: 'error.file.isFolder',
  EACCES: 'error.file.denied',
  EPERM: 'error.file.denied',
  EROFS: 'error.file.readOnly',
  ENOSPC: 'error.file.diskFull',
  EDQUOT: 'error.file.diskFull',
};

export function explainFileError(error: unknown): Phrase {
  const cause = CAUSES[(error as NodeJS.ErrnoException | null)?.code ?? ''];
  return cause ? phrase(cause) : explain(error);
}
