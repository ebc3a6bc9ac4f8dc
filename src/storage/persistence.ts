let asked = false;

/**
 * Asks the browser not to clear the site's storage when it is short of room. Firefox puts the
 * question to the reader, so call this only when they have just made something worth keeping.
 */
export function requestPersistence(): void {
  // Plain HTTP, as on a classroom's network, has no `navigator.storage`. Nor has WebKitGTK.
  if (asked || !('storage' in navigator)) return;
  asked = true;
  navigator.storage.persist().catch(() => false);
}
