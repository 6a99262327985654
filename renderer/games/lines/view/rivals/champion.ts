// The champion, a stout old king in ruby glass, and his crown. He faces right.
import { withStops } from '../../../../platform/stage/shapes';
import type { SpritePainter, Texture } from '../../../../platform/stage/sprite-painter';
import { Brush, dollTexture, INK } from './brush';
import type { ChampionMood } from './standing';

/** Where the crown sits, in the dolls' units. */
export const CHAMPION_BROW = { x: -3, y: -131, tilt: -0.1 };

const RUBY = '#c22f45';
const FUR = '#fbf5e8';
const HAIR = '#f4f1ec';
const GOLD = '#f5b92e';

const FACES: Record<ChampionMood, { brows: string; eyes: string | null; mouth: string }> = {
  asleep: {
    brows: 'M-18-116l10-2M16-118l10 2',
    eyes: 'M-16-109q5 5 10 0M14-109q5 5 10 0',
    mouth: 'M4-82v.5',
  },
  proud: { brows: 'M-18-118q5-3 11 0M15-121q6-5 12-1', eyes: null, mouth: 'M-1-84q6 4 12-1' },
  worried: { brows: 'M-19-117q7 0 12-6M15-123q5 6 12 6', eyes: null, mouth: 'M-1-81q5-4 10 0' },
  gracious: {
    brows: 'M-18-120q5-4 11-1M15-121q6-3 11 1',
    eyes: 'M-16-107q5-7 10 0M14-107q5-7 10 0',
    mouth: 'M-3-85q7 8 14 0',
  },
};

function paintRobe(brush: Brush): void {
  brush.glass('M-38-1Q-50-1-50-14C-50-46-40-72-20-80H20C40-72 50-46 50-14Q50-1 38-1Z', RUBY, 80);
  brush.line('M-42-22Q-42-36-38-47', '#ffffff8c', 4);
  brush.line('M42-12Q44-17 44-23', '#ffffff59', 2.5);
  brush.lay('M-4-64H12L15-1H-7Z', FUR);
  brush.lay('M-38-66Q-38-82-20-83H20Q38-82 38-66Q24-50 4-59Q-22-50-38-66Z', brush.lit(0, -68, 44, FUR));
  for (const [x, y] of [
    [-26, -65],
    [-13, -62],
    [18, -62],
    [29, -66],
    [4, -42],
    [4, -28],
    [4, -14],
  ])
    brush.fill(`M${x} ${y - 3}q3.5 5 0 6q-3.5-1 0-6Z`, INK);
  brush.bead(4, -57, 5, GOLD);
}

function paintArms(brush: Brush, mood: ChampionMood): void {
  if (mood === 'gracious') {
    brush.arm([38, -54], [60, -80], RUBY);
    brush.arm([-38, -48], [-20, -34], RUBY);
    return;
  }
  brush.line('M-56-3L-60-88', '#8a5a1c', 5);
  brush.line('M-56.6-3L-60.6-88', GOLD, 3);
  brush.bead(-60, -94, 9, '#2fb6c4');
  brush.dot(-63, -97.5, 2.4, '#ffffffd9');
  brush.arm([-38, -50], [-57, -44], RUBY);
  brush.arm([39, -49], mood === 'worried' ? [30, -72] : [27, -33], RUBY);
}

function paintHead(brush: Brush, mood: ChampionMood): void {
  const { brows, eyes, mouth } = FACES[mood];
  for (const side of [-1, 1])
    for (const [x, y, radius] of [
      [34, -94, 8],
      [33, -119, 8],
      [37, -107, 9.5],
    ])
      brush.bead(side * x, y, radius, HAIR);
  brush.head(-106, 36, 4);
  if (mood === 'gracious') brush.line('M-2-141c-4-10 4-16 9-12c3 3-1 7-4 5', '#cfc8bc', 2.4);
  brush.line(brows, '#8d7b66', 6);
  brush.line(brows, HAIR, 4.4);
  if (eyes) brush.line(eyes, INK, 2.6);
  else for (const x of [-11, 19]) brush.eye(x, -108);
  brush.line(mouth, '#8c3a2a', mood === 'asleep' ? 6 : 2.6);
  brush.lay('M4-97C-3-102-12-99-17-95C-20-92-24-93-26-97C-28-85-8-82 4-92Z', HAIR);
  brush.lay('M4-97C11-102 20-99 25-95C28-92 32-93 34-97C36-85 16-82 4-92Z', HAIR);
  brush.bead(4, -100, 6, '#eda57c');
  if (mood === 'worried') brush.sweat(52, -136);
  if (mood === 'asleep') brush.line('M48-128h8l-8 9h8M60-149h12l-12 13h12', '#8b93a6', 2.6);
}

export function championTexture(painter: SpritePainter, mood: ChampionMood, scale: number): Texture {
  return dollTexture(painter, `champion ${mood}`, scale, (brush) => {
    paintRobe(brush);
    paintHead(brush, mood);
    paintArms(brush, mood);
  });
}

/** It is centred on the middle of its band. */
export function crownTexture(painter: SpritePainter, scale: number): Texture {
  const half = Math.ceil(42 * scale);
  return painter.bake(`crown ${scale}`, 2 * half, 2 * half, (context) => {
    context.setTransform(scale, 0, 0, scale, half, half);
    const brush = new Brush(context);
    const gold = withStops(context.createLinearGradient(-28, 0, 28, 0), [
      [0, '#e19a1b'],
      [0.3, '#ffe28a'],
      [0.6, GOLD],
      [1, '#c97f10'],
    ]);
    brush.fill('M-20-6L-15-26L0-12L15-26L20-6Z', '#b8740e');
    brush.lay('M-23 0L-29-27L-12-14L0-33L12-14L29-27L23 0Z', gold);
    brush.lay('M-24-6Q0-10 24-6Q27-2 24 3Q0-1-24 3Q-27-2-24-6Z', gold);
    for (const [x, y] of [
      [-29, -28],
      [0, -34],
      [29, -28],
    ])
      brush.bead(x, y, 4, GOLD);
    brush.bead(0, -16, 4, RUBY);
    for (const x of [-14, 0, 14]) brush.dot(x, x ? -3 : -3.6, 1.8, '#fff8e1');
  });
}
