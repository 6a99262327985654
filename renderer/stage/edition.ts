import { signal, type Signal } from '@preact/signals';

/** Goes up whenever the art that was baked is no longer good, and all of it must be painted again. */
export const artEdition: Signal<number> = signal(0);

function renewArt(): void {
  artEdition.value++;
}

/** A font comes in parts, each when its letters are first drawn. Until then they are baked in another font. */
export function renewArtOnNewFonts(): void {
  document.fonts.addEventListener('loadingdone', renewArt);
}

export function renewArtOnRestore(canvas: HTMLCanvasElement): void {
  for (const restored of ['webglcontextrestored', 'contextrestored'])
    canvas.addEventListener(restored, renewArt);
}
