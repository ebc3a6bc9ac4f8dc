import { copyText } from '../base/clipboard.ts';
import { requireElement } from '../base/dom.ts';

/** Copies the whole program in the language on show, and says how that went. */
async function copyProgram(figure: HTMLElement): Promise<void> {
  const { programs = '' } = requireElement(figure, '[name=copy]').dataset;
  const program = (JSON.parse(programs) as Record<string, string>)[figure.dataset.language ?? ''];
  const status = requireElement(figure, '[role=status]');
  const { copied = '', notCopied = '' } = status.dataset;
  const worked = await copyText(program ?? '');
  if (!worked) getSelection()?.selectAllChildren(requireElement(figure, '[data-open]'));
  status.textContent = worked ? copied : notCopied;
}

for (const figure of document.querySelectorAll<HTMLElement>('hanoi-code:has([name=copy])')) {
  requireElement(figure, '[name=copy]').addEventListener('click', () => void copyProgram(figure));
  figure.addEventListener('figurechange', () => {
    requireElement(figure, '[role=status]').replaceChildren();
  });
}
