name: Rations
description: Square meals in square boxes.
