import { backUpStorage } from '../../storage/store.ts';
import { download } from '../base/download.ts';

export function exportAll(): void {
  const file = new Blob([backUpStorage()], { type: 'application/json' });
  download(file, 'hanoi-unfolded-progress.json');
}
