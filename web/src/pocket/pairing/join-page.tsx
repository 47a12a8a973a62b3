import type { Address } from "../../screens/app";

export default function JoinPage(_address: Address) {
  return null;
}
