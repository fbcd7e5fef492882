name: Fresh water
description: Clean, cold and a long way from the nearest river.
