name: Winter coats
description: Thick and warm, with mittens on strings.
