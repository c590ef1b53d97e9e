/** The version of this package. Copies of one version work on each other's games; other versions do not. */
export const CORE_VERSION = "0.2.0";
