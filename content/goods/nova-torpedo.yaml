name: Nova torpedo
description: A torpedo with a very wide burst, so carry it gently.
warhead: nova
