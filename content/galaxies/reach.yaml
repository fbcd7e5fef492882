# The Reach: a small spiral cluster around the systems in ../systems.
seed: 11
systems: 310
radius_ly: 48
thickness_ly: 3
gap_ly: 2.4
territory_ly: 8
names:
  - [Al, An, Ar, Bel, Bré, Cal, Cor, Dar, Del, Ér, Esh, Fal, Gal, Hal, Ish, Jor, Kal, Kes, Lyr, Mar, Mir, Nar, Nör, Ol, Or, Pel, Quil, Ras, Rhé, Sar, Sil, Tal, Tor, Ul, Val, Ver, Wyr, Xan, Yal, Zeph]
  - [a, a, e, i, o, u, an, en, ar, ad, em, ith]
  - [dor, ris, nia, tis, mar, lon, dra, kis, vane, thé, ra, lis, con, phe, nür, sha]
stars:
  - { name: A dim red dwarf, weight: 34, colour: "#ff9468", size: 0.4, temperate_au: 0.25 }
  - { name: A steady orange star, weight: 24, colour: "#ffc088", size: 0.78, temperate_au: 0.6 }
  - { name: A yellow star, weight: 17, colour: "#ffecc0", size: 1, temperate_au: 1 }
  - { name: A bright white star, weight: 12, colour: "#f6f4ff", size: 1.5, temperate_au: 2.4 }
  - { name: A young blue star, weight: 6, colour: "#a4c0ff", size: 4.5, temperate_au: 9 }
  - { name: An old red giant, weight: 4, colour: "#ff7c50", size: 22, temperate_au: 8 }
  - { name: A white dwarf that has outlived its fire, weight: 3, colour: "#dce8ff", size: 0.02, temperate_au: 0.05 }
skies:
  - ["#2458b8", "#a8407e"]
  - ["#1c7a8c", "#5a48c0"]
  - ["#b0502c", "#5c2c88"]
  - ["#20806a", "#2c54b0"]
  - ["#7a3cb0", "#c0603c"]
  - ["#34489c", "#2c90a8"]
  - ["#a03448", "#b0782c"]
