import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { LabLanguage } from '../../lab/languages.ts';
import { grammarOf } from './grammars.ts';

const markLine = StateEffect.define<number | undefined>();

/** The line at fault. Any edit clears it, since the verdict was about other code. */
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((one) => one.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    const line = effect.value;
    if (!line || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'faulty' }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorOptions {
  readonly label: string;
  readonly onEdit: (source: string) => void;
  readonly onRun: () => void;
  /** Gives true if it has dealt with the text itself. */
  readonly onPaste: (text: string) => boolean;
}

export class Editor {
  readonly #view: EditorView;
  readonly #options: EditorOptions;

  constructor(parent: Element, options: EditorOptions) {
    this.#options = options;
    parent.replaceChildren();
    this.#view = new EditorView({ parent });
  }

  get source(): string {
    return this.#view.state.doc.toString();
  }

  show(language: LabLanguage, doc: string): void {
    const { label, onEdit, onRun, onPaste } = this.#options;
    const grammar = new Compartment();
    const run = () => {
      onRun();
      return true;
    };
    const extensions = [
      grammar.of([]),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      indentUnit.of(language === 'python' ? '    ' : '  '),
      faultyLine,
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        'aria-label': label,
        'aria-describedby': 'lab-keys',
        tabindex: '0',
      }),
      EditorView.domEventHandlers({
        paste: (event) => onPaste(event.clipboardData?.getData('text/plain') ?? ''),
      }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) onEdit(this.source);
      }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
    void grammarOf(language).then((support) => {
      if (support) this.#view.dispatch({ effects: grammar.reconfigure(support) });
    });
  }

  mark(line?: number): void {
    this.#view.dispatch({ effects: markLine.of(line) });
    const { scrollDOM, defaultLineHeight } = this.#view;
    if (line) scrollDOM.scrollTop = line * defaultLineHeight - scrollDOM.clientHeight / 2;
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }
}
