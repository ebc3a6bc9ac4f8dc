import type { Anchor } from '../../trace/events.ts';
import { isPlanCall, type PlanCall, type PlanNode } from './plan.ts';

/** Which of the lessons' lines a solver's call or move is. */
function partOf({ task, children }: PlanCall, node: PlanNode): Anchor | undefined {
  if (!task || children.length > 3) return undefined;
  if (!isPlanCall(node)) return task.n > 1 ? 'largest' : 'base';
  if (!node.task) return undefined;
  const calls = children.filter(isPlanCall);
  const names = calls.length === 3 ? ['clear', 'largest', 'restack'] : ['clear', 'restack'];
  return names[calls.indexOf(node)];
}

/** Names the lines of a program as its events come. One line may have several names. */
export class Anchors {
  readonly lines: Record<Anchor, number> = {};

  ofLine(line: number): Anchor {
    return this.#name(`line-${line}`, line);
  }

  of(caller: PlanCall, node: PlanNode): Anchor {
    const part = partOf(caller, node);
    const isFree = part !== undefined && (this.lines[part] ?? node.line) === node.line;
    return isFree ? this.#name(part, node.line) : this.ofLine(node.line);
  }

  #name(anchor: Anchor, line: number): Anchor {
    if (line > 0) this.lines[anchor] = line;
    return anchor;
  }
}
