name: Survey probes
description: Little machines that go and have a look.
