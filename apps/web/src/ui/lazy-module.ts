/**
 * Makes an `import()` one that can be tried again. A browser may remember a failed import for the life of the page,
 * so after a failure the file is asked for under an address that is new to it. All callers share one module.
 */
export function lazyModule<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  let retries = 0;

  function retry(error: unknown): Promise<Module> {
    // Only the message has the address, since a bundler may have moved the file.
    const address = /dynamically imported module: (https?:\S+)/.exec(String(error))?.[1];
    if (!address) return load();
    const fresh = new URL(address);
    fresh.searchParams.set("retry", `${++retries}`);
    return import(/* @vite-ignore */ /* webpackIgnore: true */ fresh.href);
  }

  return () => {
    loading ??= load()
      .catch(retry)
      .catch((error) => {
        loading = undefined;
        throw error;
      });
    return loading;
  };
}
