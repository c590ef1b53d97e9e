import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** A component that gives a value to all within it, and the hook that reads it. `owner` names it in an error. */
export function provided<Value>(owner: string) {
  const Provider = createContext<Value | undefined>(undefined);
  function useValue(): Value {
    const value = useContext(Provider);
    if (!value) throw new Error(`This component must be part of ${owner}.`);
    return value;
  }
  return [Provider, useValue] as const;
}
