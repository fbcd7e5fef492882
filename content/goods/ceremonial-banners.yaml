name: Ceremonial banners
description: Very large, very grand and very hard to fold.
