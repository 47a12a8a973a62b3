export { default } from "../bare";
