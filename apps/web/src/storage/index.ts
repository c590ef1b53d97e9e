export { defineStore, type Store, type StoreOptions } from "./store.ts";
export { type StorageTrouble, storageTroubles } from "./trouble.ts";
