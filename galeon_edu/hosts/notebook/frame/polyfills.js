/** anywidget calls `AbortSignal.any`, which Safari has from 17.4. */
export function addMissingCalls() {
  /** @type {any} */ (AbortSignal).any ??= (/** @type {AbortSignal[]} */ signals) => {
    const controller = new AbortController();
    for (const signal of signals) {
      const abort = () => controller.abort(signal.reason);
      if (signal.aborted) abort();
      else signal.addEventListener("abort", abort, { signal: controller.signal });
    }
    return controller.signal;
  };
}
