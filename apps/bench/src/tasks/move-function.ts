// A task: move a function to another module.
import { bash, type Task } from "./task.ts";

const FUNCTION = `
export function shippingCost(parcel: Parcel, country: string): number {
  const volume = parcel.width * parcel.height * parcel.depth;
  const billedWeight = Math.max(parcel.weight, volume / 5000);
  let cost = billedWeight <= 1 ? 4.9 : 4.9 + Math.ceil(billedWeight - 1) * 1.2;
  if (country !== "DE") {
    const isNeighbour = ["AT", "BE", "CZ", "DK", "FR", "NL", "PL"].includes(country);
    cost += isNeighbour ? 6 : 14;
  }
  if (parcel.fragile) {
    cost *= 1.15;
  }
  if (Math.max(parcel.width, parcel.height, parcel.depth) > 120) {
    // Carriers handle these by hand.
    cost += 25;
  }
  if (parcel.insuredValue > 500) {
    cost += (parcel.insuredValue - 500) * 0.01;
  }
  return Math.round(cost * 100) / 100;
}
`;
const IMPORT = 'import { shippingCost } from "./shipping.ts";';
const TYPES = 'import type { Parcel } from "./types.ts";\n';
const TOTAL =
  "\nexport function total(price: number, parcel: Parcel, country: string): number {\n  return price + shippingCost(parcel, country);\n}\n";
const SHIPPING = `${TYPES}\nexport const isLetter = (parcel: Parcel) => parcel.depth < 2;\n`;

export const moveFunction: Task = {
  name: "Move a function",
  prompt:
    "Move shippingCost from src/checkout.ts to the end of src/shipping.ts, after one blank line. Import it on the first line of checkout.ts.",
  before: { "src/checkout.ts": TYPES + TOTAL + FUNCTION, "src/shipping.ts": SHIPPING },
  after: { "src/checkout.ts": `${IMPORT}\n${TYPES}${TOTAL}`, "src/shipping.ts": SHIPPING + FUNCTION },
  steps: [{ path: "src/shipping.ts", source: { path: "src/checkout.ts", symbol: "shippingCost", move: true } }],
  look: "grep -n '' src/checkout.ts | grep -E '^[0-9]+:(import|export|})'; sed -n 1,3p src/shipping.ts",
  builtIn: [bash(`cd src; sed -n '6,$p' checkout.ts >> shipping.ts; sed -i -e '6,$d' -e '1i ${IMPORT}' checkout.ts`)],
};
