// The boards of the lessons. `task.ts` explains the diagrams, and the test proves what the lessons say of them.
import type { LessonTasks } from '../../training/course';
import type { BlocksTypes } from '../rules/well';
import { task } from './task';

export function blocksLessons(): LessonTasks<BlocksTypes> {
  return {
    'blocks.move': [
      task(
        { queue: 'J', controls: ['left', 'right', 'hard'], hidesNext: true, goal: { kind: 'place' } },
        `1.........
         111.......`,
      ),
      task(
        { queue: 'I', controls: ['left', 'right', 'hard'], hidesNext: true, goal: { kind: 'place' } },
        `J.........
         JJJ...1111`,
      ),
    ],
    'blocks.rotate': [
      task(
        { queue: 'T', controls: ['cw', 'ccw', 'hard'], hidesNext: true, goal: { kind: 'place' } },
        `OO....111.
         OOIIIIJ1L.`,
      ),
      task(
        { queue: 'I', controls: ['cw', 'ccw', 'hard'], hidesNext: true, goal: { kind: 'place' } },
        `.........1
         .........1
         OO...SS.L1
         OO..SSLLL1`,
      ),
    ],
    'blocks.clear': [
      task(
        { queue: 'II', hidesNext: true, goal: { kind: 'lines', lines: 1 } },
        `J...L.....
         JJJLL1111S`,
      ),
      task(
        { queue: 'JJ', hidesNext: true, goal: { kind: 'lines', lines: 2 } },
        `..S......L
         OOS111ZZLL
         OOSSJ1IIII`,
      ),
    ],
    'blocks.hold': [
      task(
        { queue: 'SI', controls: ['hold'], goal: { kind: 'lines', lines: 3 } },
        `.......1.L
         OOJJJSS1JL
         OOZZJTS1LL
         IIIZZTT1OO`,
      ),
      task(
        { queue: 'Z', hold: 'O', controls: ['hold'], goal: { kind: 'lines', lines: 2 } },
        `J.........
         JJ11SSZLLL
         TT11SZZLOO`,
      ),
    ],
    'blocks.flat': [
      task(
        { queue: 'SS', goal: { kind: 'clean' } },
        `......11..
         OO...11LL.
         OOIIIIJJL.`,
      ),
      task(
        { queue: 'LOT', goal: { kind: 'clean', height: 3 } },
        `J11122333.
         J1ZZ22S3L.
         JJIIIISSL.`,
      ),
    ],
    'blocks.dig': [
      task(
        { queue: 'LLL', goal: { kind: 'dig' } },
        `...11.....
         ....1222..
         XXXX1XXXXX
         XXXXX2XXXX`,
      ),
      task(
        { queue: 'IJI', goal: { kind: 'dig' } },
        `.......3..
         .......3..
         222....3..
         JJJ1111LLL
         XX2XXXXXXX
         XXXXXXX3XX`,
      ),
    ],
    'blocks.quad': [
      task(
        { queue: 'I', goal: { kind: 'quad' } },
        `J....OO...
         JJJSSOOLL1
         OOSSTZZJL1
         OOZTTTZJL1
         IIZZSSJJT1`,
      ),
      task(
        { queue: 'IOT', controls: ['hold'], goal: { kind: 'quad' } },
        `J.........
         JJJ11LLLS2
         OOJ11LZSS2
         OOIIIIZZS2
         TTTSSJJZL2`,
      ),
    ],
    'blocks.well': [
      task(
        { queue: 'LJI', goal: { kind: 'quad', keepsWell: true } },
        `...OO.....
         111OO222Z3
         1SSJJTT2Z3
         SSJJJLTZZ3
         IIIIJLLLZ3`,
      ),
      task(
        { queue: 'SLOI', goal: { kind: 'quad', keepsWell: true } },
        `J.........
         J22211T334
         J2O11TT334
         ZZOLLLTSS4
         IIIILJJJS4`,
      ),
    ],
    'blocks.tuck': [
      task(
        { queue: 'LL', controls: ['soft', 'left', 'hard'], goal: { kind: 'clean' } },
        `JJJ.1..OO.
         JI111..OO.`,
      ),
      task(
        { queue: 'JOS', controls: ['soft', 'right', 'hard'], goal: { kind: 'lines', lines: 2 } },
        `..S......L
         OOS221ZZLL
         OOS22111IL`,
      ),
    ],
    'blocks.spin': [
      task(
        { queue: 'T', controls: ['cw', 'ccw', 'soft', 'hard'], goal: { kind: 'spin' } },
        `OOJJ......
         OOJ111SSLL
         IIII1SSZZL`,
      ),
      task(
        { queue: 'T', controls: ['cw', 'ccw', 'soft', 'hard'], goal: { kind: 'spin' } },
        `.......LLL
         JJSSZ111OO
         JSSZZT1IOO`,
      ),
    ],
    'blocks.slot': [
      task(
        { queue: 'IT', goal: { kind: 'spin' } },
        `1111......
         OOJ222SSLL
         OOJJ2SSZZL`,
      ),
      task(
        { queue: 'ZT', goal: { kind: 'spin' } },
        `.....11...
         LLJ22211OO
         LJJJ2IIIOO`,
      ),
    ],
    'blocks.perfect': [
      task(
        { queue: 'LL', goal: { kind: 'perfect' } },
        `OOJ2221LLL
         OOJ2111LSS`,
      ),
      task(
        { queue: 'JOLS', controls: ['hold'], goal: { kind: 'perfect' } },
        `JJJ3322LLL
         SSZ3112OOT
         SZZ3112OOT`,
      ),
    ],
  };
}
