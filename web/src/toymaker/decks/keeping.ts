/** Keeps unsaved drafts through a reload. A sheet can outgrow localStorage, so this is IndexedDB. */

const STORE = 'drafts';

let database: Promise<IDBDatabase> | undefined;

function finished<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open('toybox.decks');
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = finished(opening);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

export async function recallDraft<Value>(key: string): Promise<Value | undefined> {
  try {
    return await finished((await openStore('readonly')).get(key));
  } catch {
    return undefined;
  }
}

/** Null forgets it. False if the browser would not keep it. */
export async function keepDraft(key: string, value: object | null): Promise<boolean> {
  try {
    const store = await openStore('readwrite');
    const { transaction } = store;
    if (value) store.put(value, key);
    else store.delete(key);
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}
