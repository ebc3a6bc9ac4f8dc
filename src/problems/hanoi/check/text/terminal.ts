// Colours and cursor movements. A long text has too many to remove, so the tokeniser steps over them.

export const ESCAPE = 0x1b;
// eslint-disable-next-line no-control-regex -- the escape character starts the code
export const TERMINAL_CODE = /\x1b\[[\d;?]{0,40}[A-Za-z]/y;

const EVERY_CODE = new RegExp(TERMINAL_CODE, 'g');

export const withoutColours = (text: string): string => text.replace(EVERY_CODE, '');
