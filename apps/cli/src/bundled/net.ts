/** What users' modules get for `@tick-arcade/net`; see hooks.ts. */
export * from "@tick-arcade/net";
