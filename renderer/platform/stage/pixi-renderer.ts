// All of PixiJS is behind this file, which the stage loads after the home screen is up.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, Ticker, WebGLRenderer } from 'pixi.js';
import { PixiPainter } from './pixi-painter';
import type { Look, Size } from './sprite-painter';

export interface PixiRenderer {
  createPainter(size: Size, look: Look): PixiPainter;
  render(painter: PixiPainter, background: string): void;
}

/** WebGL in software is several times slower than the canvas renderer. */
function hasFastWebGl(): boolean {
  const probe = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const about = probe?.getExtension('WEBGL_debug_renderer_info');
  const name = about ? String(probe?.getParameter(about.UNMASKED_RENDERER_WEBGL)) : '';
  probe?.getExtension('WEBGL_lose_context')?.loseContext();
  return probe !== null && !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

export async function startRenderer(canvas: HTMLCanvasElement): Promise<PixiRenderer> {
  const wanted =
    new URLSearchParams(location.search).get('renderer') ?? (hasFastWebGl() ? 'webgl' : 'canvas');
  const renderer = wanted === 'webgl' ? new WebGLRenderer() : new CanvasRenderer();
  await renderer.init({
    canvas,
    width: 1,
    height: 1,
    resolution: 1,
    antialias: false,
    skipExtensionImports: true,
    gcActive: false,
  });
  // Pixi's housekeeping would ask for frames for ever. Painters free their own textures.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  canvas.dataset.renderer = renderer.name;
  return {
    createPainter: (size, look) => new PixiPainter(size, look),
    render({ root, size }, background) {
      if (renderer.width !== size.width || renderer.height !== size.height)
        renderer.resize(size.width, size.height);
      renderer.background.color = background;
      renderer.render(root);
    },
  };
}
