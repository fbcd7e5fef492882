name: Fuel cell
description: A sealed flask of fuel, ready to feed to a reactor.
fuel_mj: 30000
