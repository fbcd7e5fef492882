name: Medical supplies
description: Bandages, medicines and a jar of sweets for the brave.
