import { expect, it } from 'vitest';
import { bracketOf, doubleElimination } from '../../src/pairing/index.js';
import { bracketHTML, bracketSVG, bracketText } from '../../src/reports/index.js';
import { cupOf, win } from '../pairing/knockout/cups.js';
import { desk } from './run.js';

it('draws a bracket in each format, and says when there is none', { timeout: 120_000 }, () => {
  const cup = win(cupOf(doubleElimination, 5), '4-5');
  const { run, read } = desk({ 'cup.json': JSON.stringify(cup) });
  expect(run('bracket cup.json --byes --width 60').stdout).toBe(bracketText(cup, { byes: 'show', width: 60 }));
  expect(JSON.parse(run('bracket cup.json --format json').stdout)).toEqual(bracketOf(cup));
  run('bracket cup.json -o cup.svg');
  run('bracket cup.json -o cup.html');
  expect([read('cup.svg'), read('cup.html')]).toEqual([bracketSVG(cup), bracketHTML(cup)]);
  expect(run('bracket open.trf')).toMatchObject({ stdout: '', stderr: expect.stringContaining('has no bracket') });
});
