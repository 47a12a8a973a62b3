export * from "../../src/pocket/family-store";
export * from "../../src/pocket/store";
export * from "../../src/pocket/tidy";
