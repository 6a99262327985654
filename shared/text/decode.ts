// Browsers and Node both have it, but the language's own library does not declare it.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

function wideEncoding([first, second]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return null;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Chinese comes in pairs of high bytes. A Western accent stands alone, and read as GBK would swallow the sign after it. */
function looksChinese(bytes: Uint8Array): boolean {
  let lead = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] > 0x80) lead += bytes[++at] > 0x80 ? 1 : -1;
  return lead > 0;
}

/** Reads text as people save it: UTF-8 or UTF-16, with or without a BOM, and else GBK or what an SGF label says. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const text = decodeStrictly(bytes, 'utf-8') ?? (looksChinese(bytes) ? decodeStrictly(bytes, 'gbk') : null);
  if (text !== null) return text;
  const western = new TextDecoder('windows-1252').decode(bytes);
  return decodeStrictly(bytes, /CA\[([\w-]+)\]/.exec(western)?.[1] ?? 'utf-8') ?? western;
}
