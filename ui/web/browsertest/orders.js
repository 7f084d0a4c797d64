// How a driver is spoken to. Each line of input is an order, and gets one line in answer.

import { createInterface } from "node:readline";

export async function obey(verbs) {
  for await (const order of createInterface({ input: process.stdin })) {
    const [verb, ...args] = JSON.parse(order);
    try {
      console.log(JSON.stringify({ Result: await verbs[verb](...args) }));
    } catch (error) {
      console.log(JSON.stringify({ Error: String(error) }));
    }
  }
}
