import { expect, test } from 'vitest';
import { detour, timetable } from './class-plans.ts';

const beats = ['a', 'b', 'c', 'd'].map((id) => ({ id, title: id.toUpperCase() }));
const course = [{ slug: 'rules', number: 1, outline: { beats } }];
const plan = (slides, minutes = 30) => [
  { id: 'play', minutes, slides },
  { id: 'exit', minutes: 20 },
];

test('each part starts when the one before ends, and has every beat of its run', () => {
  expect(timetable(plan(['rules', 'b', 'd']), course)).toEqual([
    { id: 'play', start: 0, end: 30, slides: { slug: 'rules', number: 1, beats: beats.slice(1) } },
    { id: 'exit', start: 30, end: 50 },
  ]);
});

test.each([
  [plan(['rulez', 'a', 'b']), /lesson "rulez"/],
  [plan(['rules', 'x', 'b']), /"x", but the beats of rules are a, b, c, d/],
  [plan(['rules', 'a', 'y']), /"y"/],
  [plan(['rules', 'c', 'a']), /back from "c" to "a"/],
  [plan(['rules', 'a', 'b'], 31), /51 minutes, not 50/],
])('a faulty plan is refused (%#)', (parts, message) => {
  expect(() => timetable(parts, course)).toThrow(message);
});

test.each([
  ['only', 'rules', 'three-disks', 1, { lesson: 'three-steps', beat: 'seven-moves' }],
  ['only', 'three-steps', 'seven-moves', -1, { lesson: 'rules', beat: 'three-disks' }],
  ['second', 'follow-the-calls', 'depth', 1, { lesson: 'counting', beat: 'pattern' }],
  ['only', 'rules', 'three-disks', -1, undefined],
  ['only', 'rules', 'two-disks', -1, undefined],
  ['only', 'follow-the-calls', 'resume', 1, undefined],
  ['only', 'counting', 'pattern', 1, undefined],
])('the %s class, from %s#%s by %i, turns to %o', (name, lesson, beat, direction, expected) => {
  expect(detour(name, lesson, beat, direction)).toEqual(expected);
});
