# The traders: warm, talkative and always counting.
extends: common
speaker: "Master of {them}"
nodes:
  start:
    - when: { surrendered: true }
      says: "Don't shoot, anybody! We've surrendered! It's only cargo, {us}, and hardly any of it is paid for."
      choices_from: terms
    - when: { hostile: true, station: true }
      says: "We're closed, {us}. We're open to everybody else, you understand. But to you, closed."
      choices_from: standoff
    - when: { hostile: true }
      says: "Keep away, {us}! We've told every port in the Reach about you, and we did the voices."
      choices_from: standoff
    - when: { fleeing: true }
      says: "Can't stop, {us}! We're making an urgent delivery of ourselves to somewhere else."
      choices_from: menu
    - when: { danger: true }
      says: "{us}! Have you seen who's about? Do stay close. You look so much more shootable than we do."
      choices_from: menu
    - when: { station: true, friendly: true }
      says: "{us}! Our favourite customers! We say that to everybody, but with you we don't cross our fingers."
      choices_from: menu
    - when: { station: true }
      says: "Welcome to {them}, {us}! Looking is free. Docking is free. After that we become more interesting."
      choices_from: menu
    - when: { friendly: true }
      says: "{us}, old friends! Come alongside, and we'll get out the biscuits that aren't for sale."
      choices_from: menu
    - says: "{them} here, fully loaded and slightly late. Buying, {us}, or only chatting?"
      choices_from: menu

  letter:
    - when: { hostile: true }
      says: "Dear {us}, your account is closed and so are our berths. Clear some raiders off the trade lanes, and we may find the key."
    - when: { we_are_hurt: true }
      says: "Dear {us}, thank you for your message, which smelled of smoke. Dock at {them} for free repairs, and do browse while you wait."
    - says: "Dear valued {us}, thank you for your message. Hail {them} from within 10 kilometres for fuel, parts and torpedoes. Best prices paid for scrap!"

  escort:
    - when: { friendly: false }
      says: "Us, guard you? We've a timetable to keep. Now, if you were to rid us of a few raiders, we might feel differently."
      choices_from: menu
    - when: { armed: false }
      says: "We've no guns, my dears. We could send the enemy a very large bill."
      choices_from: menu
    - when: { fleeing: true }
      says: "Certainly, so long as you're going this way, very fast. No? Another time, then."
      choices_from: menu
    - says: "For you, and for nobody else. We'll be right behind you. Quite a long way right behind you."
      do: [{ command: ship.order, ship: $them, order: { kind: escort, target: $us } }]
      otherwise: cannot
      choices_from: menu

  dock:
    - says: "A berth for {us}, right beside the shops! Your pilot can press Dock, or fly in by hand. All breakages must be paid for."
      do: [{ command: dock.request, ship: $us, station: $them }]
      otherwise: no_berth
      choices_from: menu

  passengers:
    - when: { hostile: true }
      says: "We're not accepting deliveries from you, {us}."
      choices_from: standoff
    - says: "Customers! I mean, poor souls. Come close and send them over. Our shields will let you through for two minutes."
      do: [{ command: ship.welcome, ship: $them }]
      otherwise: cannot
      choices_from: menu

  trade:
    - when: { close: false }
      says: "The loveliest words in the language! Come within 10 kilometres, and say them again."
      choices_from: menu
    - says: "Of course you would! We take rations, medical supplies and scrap, and nobody gives more fuel for scrap than we do."
      choices_from: wares

  fuel:
    - says: "Finest fuel cells, one careful owner. Pay in scrap, and I'll throw in a third. I'm robbing myself."
      choices:
        - { say: "Give 3 rations for 2 fuel cells.", goto: fuel_for_rations }
        - { say: "Give 2 scrap for 3 fuel cells.", goto: fuel_for_scrap }
        - { say: "Show us something else.", goto: wares }

  fuel_for_scrap:
    - when: { close: true, hostile: false, we_have: { scrap: 2 } }
      says: "Sold! Three fuel cells. And this isn't scrap any more, it's antiques."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { fuel-cell: 3 }, in_return: { scrap: 2 } }]
      otherwise: no_deal
      choices_from: wares
    - when: { close: true, hostile: false }
      says: "You haven't two scrap, and we don't do credit. Salvage a wreck, and hurry back."
      choices_from: wares
    - says: "Within 10 kilometres, and no shooting. Those are the rules of the shop."
      choices_from: menu

  no_deal:
    - says: "Oh, this hurts. Either we've sold out, or one of our holds is full. Can I tempt you with something else?"
      choices_from: wares

  news:
    - says: "Gossip! The only cargo that gets bigger on the way. What'll you have?"
      choices_from: topics

  rumour:
    - when: { danger: true }
      says: "The news is within 40 kilometres of you, and it doesn't look like a customer. Shields up!"
      choices_from: topics
    - says: "The Exchange at Bazaar is heaving, and Smoulder has swallowed another ship. Oh, and do visit Last Light, at Land's End. The keeper gets lonely."
      choices_from: topics

  peace:
    - says: "Everything has a price, {us}. Ours is fewer raiders. Bring the number down, and we'll think about it."
      choices_from: standoff

  demand:
    - when: { surrendered: true }
      says: "We have! Would you like a receipt?"
      choices_from: terms
    - when: { station: true }
      says: "Surrender a whole market? It has four hundred owners, and they've never agreed on anything."
      choices_from: standoff
    - when: { beaten: true }
      says: "We've done the sums, and you win. Engines off, shields down. Please be careful with the boxes marked Fragile."
      do: [{ command: ship.surrender, ship: $them }]
      otherwise: defiance
      choices_from: terms
    - says: "Not while we've a hull and a working gun, {us}. We never take the first offer."
      choices_from: standoff

  go_free:
    - when: { surrendered: true }
      says: "Free! My favourite price. Bless you, {us}, and goodbye!"
      do: [{ command: ship.order, ship: $them, order: { kind: flee } }]
      otherwise: stranded
    - says: "We'd already let ourselves out, {us}, but it's a kind thought."
