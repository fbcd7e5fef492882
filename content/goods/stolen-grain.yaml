name: Stolen grain
description: Somewhere, a baker is still waiting for this.
