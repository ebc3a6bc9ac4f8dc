declare namespace App {
  interface Locals {
    /** The lesson file being rendered, so that a widget can name it in an error. */
    lessonFile?: string;
    /** The lesson is being rendered as slides. */
    onStage?: boolean;
    /** The names that `<Once>` has rendered on this page. */
    renderedOnce?: Set<string>;
    /** How many ids this page has handed out. */
    idCount?: number;
  }
}
