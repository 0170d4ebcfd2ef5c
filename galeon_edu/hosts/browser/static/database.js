// A database of one table, in IndexedDB.

const TABLE = "records";

/** @param {string} name @returns {Promise<IDBDatabase>} */
function openDatabase(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Each has a connection of its own, since a browser may close one that is kept while the page sleeps.
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
export async function transact(name, mode, work) {
  const database = await openDatabase(name);
  try {
    const transaction = database.transaction(TABLE, mode, { durability: "strict" });
    const result = work(transaction.objectStore(TABLE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } finally {
    database.close();
  }
}
