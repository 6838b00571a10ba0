import { repo } from "./repo.ts";

export function fetchUser(id: string) {
  return repo.find("users", id);
}

export function legacyUser(id: number) {
  return fetchUser(String(id));
}
