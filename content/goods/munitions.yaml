name: Munitions
description: Shells for a fort's guns, and the wrong size for yours.
