import { repo } from "./repo.ts";

export function fetchOrder(id: string) {
  return repo.find("orders", id);
}
