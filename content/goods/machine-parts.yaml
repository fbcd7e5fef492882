name: Machine parts
description: Cogs and pistons for farms and factories.
