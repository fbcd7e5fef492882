name: Fleet stores
description: Boots, mugs and forms to order more of both.
