export * from "../../src/pocket/family-store";
export * from "../../src/pocket/store";
export * from "../../src/pocket/tidy";
export { answerQuestion } from "../../src/pocket/worker/families";
