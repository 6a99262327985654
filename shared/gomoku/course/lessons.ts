// The boards of the lessons. `task.ts` explains the diagrams, and the test proves what the lessons say of them.
import type { LessonTasks } from '../../training/course';
import type { GomokuTypes } from '../rules/position';
import { task } from './task';

export function gomokuLessons(): LessonTasks<GomokuTypes> {
return {
'gomoku.five': [
task('win', `..O.O..
         OXXXX1.
         ...O...`),
task('win', `O......
         .X.O...
         ..XO...
         ..O1...
         ....X..
         .....X.`),
],
'gomoku.block': [
task('defend', `..X....
         XOOOO1.
         ..XX...`),
task('defend', `.....O.
         ..X.O..
         .XX1...
         ..O....
         .O.X...`),
],
'gomoku.openFour': [
task('win', `..O.O..
         .*XXX1.
         ...O...`),
task('win', `.O.....
         .X..O..
         .X.O...
         .XX1X..
         ..O..O.`),
],
'gomoku.three': [
task('three', `....O..
         ...XX1.
         ..O....`),
task('defend', `...X...
         .*OOO1.
         ..X.X..`),
task('defend', `*.....
         .O.X..
         ..O...
         .X.1X.
         ....O.
         .....*`),
],
'gomoku.doubleThree': [
task('win', `.O.....
         ...X.O.
         ..OX...
         .XX1...
         .....O.`),
task('win', `...O...
         .X...X.
         ..XOX..
         ...1...
         .O...O.`),
],
'gomoku.fourThree': [
task('win', `....X.O
         ..O.X..
         OXXX1..
         ..O....
         .O.....`),
task('win', `O......
         .X...O.
         ..X.O..
         ...X...
         ..O....
         .O.XX1.`),
],
'gomoku.tempo': [
task('win', `..OOO..
         .......
         ....X..
         ....X.O
         OXXX1..`),
task('defend', `.*OOO1.
         .......
         ..O..X.
         .....X.
         ...XX..`),
],
'gomoku.chain': [
task('fours', `....O...
         OXXX1...
         ..O.....
         ...OX..O
         .O..XO..
         ....2XX.`),
task('fours', `.O..O....
         .XO..XX3.
         .X...OX..
         .X.O.X.O.
         O1XX2....
         ...O..O..`),
],
'gomoku.rightEnd': [
task('defend', `......O.
         .X....O.
         ....XX..
         ...OOO1.
         ...X....
         .......X`),
],
'gomoku.keyPoint': [
task('defend', `X.O....
         ..O.X..
         ..1OOOX
         ....X..
         .....X.`),
],
'gomoku.fouls': [
task('win', `XX..O..
         ..X....
         O.XO...
         ..1XXXO
         ....O..
         .O...O.`, 'renju'),
task('win', `..O.O...
         .1XXXX.X
         ...O..O.
         .O......`, 'renju'),
],
'gomoku.trap': [
task('fours', `.....X..
         .....X..
         XOOO1...
         ......X.
         ...O...X`, 'renju'),
task('fours', `XOOO1...
         ..X..X..
         XOOO2...
         ......X.
         ..X....X`, 'renju'),
],
};
}
