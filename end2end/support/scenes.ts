// Ways to set a flight up.
import type { Flight, Server } from "./server.js";

/** Takes the crew to empty space, far from anybody who would help. */
export async function launchAlone(server: Server, options: object = {}): Promise<Flight> {
  const flight = await server.launch(options);
  await server.command(flight, "object.move", { object: "Endeavour", position: [0, 1e9, 0] });
  return flight;
}

export function spawn(server: Server, flight: Flight, name: string, kind: string, position: number[], order?: object): Promise<unknown> {
  const [faction, type] = kind.split(" ");
  return server.command(flight, "ship.spawn", { name, class: type, faction, near: "Endeavour", position, facing: [0, 0, -1], order });
}
