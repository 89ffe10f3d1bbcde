import { useEffect, useState } from 'preact/hooks';

interface Fetched<Value> {
  value?: Value;
  problem?: string;
}

/** Loads something when the component appears, and again if `key` changes. */
export function useFetched<Value>(load: () => Promise<Value>, key = ''): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value> & { key?: string }>({});
  useEffect(() => {
    load().then(
      (value) => setFetched({ key, value }),
      (error: Error) => setFetched({ key, problem: error.message }),
    );
  }, [key]);
  return fetched.key === key ? fetched : {};
}
