name: Ion torpedo
description: A torpedo that strips shields and scrambles systems.
warhead: ion
