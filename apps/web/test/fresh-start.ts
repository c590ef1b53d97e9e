import { vi } from "vitest";

// Tests replace globals, and the app's modules keep state. This undoes both for each file, at less cost than a
// new process, which would load the packages again too.
vi.unstubAllGlobals();
vi.resetModules();
