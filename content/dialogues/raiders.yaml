# The raiders: loud, greedy and brave for exactly as long as they are winning.
extends: common
speaker: "Boss of {them}"
nodes:
  start:
    - when: { surrendered: true }
      says: "Don't shoot, {us}! We give up! We were only raiding a bit, and we weren't even enjoying it."
      choices_from: terms
    - when: { hostile: true, station: true }
      says: "There's no station here, {us}. And if you come any closer, it'll open fire."
      choices_from: standoff
    - when: { hostile: true, fleeing: true }
      says: "We're not running away, {us}. We're attacking somebody else, a long way off."
      choices_from: standoff
    - when: { hostile: true, hurt: true }
      says: "Lucky shot, {us}. So were the other ones. What do you want?"
      choices_from: standoff
    - when: { hostile: true, we_are_hurt: true }
      says: "Bits are coming off you, {us}. Do try to hold together. You're worth more in one piece."
      choices_from: standoff
    - when: { hostile: true }
      says: "Well, if it isn't {us}. Lovely ship. Lovely cargo. We'll have both, and you can keep the washing-up."
      choices_from: standoff
    - when: { friendly: true, station: true }
      says: "{us}, you old villains! Come in, come in. Lock your doors, and count your spoons when you leave."
      choices_from: menu
    - when: { friendly: true }
      says: "{us}! The only crew in the Reach we've promised not to rob. What are we up to?"
      choices_from: menu
    - says: "We're not robbing you today, {us}. Don't make it awkward. What do you want?"
      choices_from: menu

  letter:
    - when: { hostile: true }
      says: "Dear {us}, nobody lives here. If you meet one of our ships, which we haven't got, hail it and offer it food to go away. Signed, Nobody."
    - says: "Got your note, {us}. Somebody's eaten it. Hail us when you're near and ask for a berth. We do repairs, with parts that fell off other ships."

  standoff:
    - says: "Anything else, or can we get on?"
      choices:
        - { say: "Surrender your ship.", when: { station: false }, goto: demand }
        - { say: "Surrender your station.", when: { station: true }, goto: demand }
        - { say: "What would it cost to make you leave?", when: { station: false }, goto: bribe }
        - { say: "Can we make peace?", goto: peace }
        - { say: "You do not frighten us.", goto: boast }
        - { say: "We have nothing more to say." }

  peace:
    - says: "We tried peace once. It was a Tuesday. Nobody made any money."
      choices_from: standoff

  boast:
    - when: { beaten: true }
      says: "Don't we? Oh. Only, you're frightening us quite a lot. I hope nobody asks us to surrender."
      choices_from: standoff
    - says: "We ought to! We're wanted in eleven systems. Well, not wanted. That's rather the point."
      choices_from: standoff

  demand:
    - when: { surrendered: true }
      says: "We did! We've run out of hands to put up!"
      choices_from: terms
    - when: { station: true }
      says: "Surrender it? After all the trouble we had stealing it? Never!"
      choices_from: standoff
    - when: { beaten: true }
      says: "All right, all right! We surrender! Shields down, engines off. Somebody find something white. No, not those."
      do: [{ command: ship.surrender, ship: $them }]
      otherwise: defiance
      choices_from: terms
    - when: { hurt: true }
      says: "For a few holes? It'd take a lot more than that. Or a bit more than that. Or losing our guns. Stop listening, {us}!"
      choices_from: standoff
    - says: "Ha! Knock out our guns, or knock in our hull, or bring some big friends. Until then, no."
      choices_from: standoff

  defiance:
    - says: "We took a vote, and the one with the biggest spanner says no."
      choices_from: standoff

  bribe:
    - when: { fleeing: true }
      says: "We're leaving already! Wait. You'd have paid? Oh, rust and rivets."
      choices_from: standoff
    - when: { close: false }
      says: "Four rations, or two medical supplies, or three scrap. Bring it within 10 kilometres and ask again. We probably won't shoot much."
      choices_from: standoff
    - says: "Now you're talking. Hand something over, and we'll remember an appointment. That's just this ship, mind. The others do their own deals."
      choices_from: ransom

  ransom:
    - says: "Well? What's it to be?"
      choices:
        - { say: "Take 4 rations, and go.", goto: bribe_rations }
        - { say: "Take 2 medical supplies, and go.", goto: bribe_medicine }
        - { say: "Take 3 scrap, and go.", goto: bribe_scrap }
        - { say: "On second thoughts, no.", goto: standoff }

  bribe_rations:
    - when: { close: true, we_have: { rations: 4 } }
      says: "Is that pudding? Lads, they've got pudding! Turn the ship round. We're having a night in."
      do:
        - { command: cargo.transfer, from: $us, to: $them, goods: { rations: 4 } }
        - { command: ship.order, ship: $them, order: { kind: flee } }
      otherwise: no_bribe
    - when: { close: true }
      says: "You haven't got that much. Lying to a raider! That's our job."
      choices_from: ransom
    - says: "We can't rob you from there. Get back within 10 kilometres."
      choices_from: standoff

  bribe_medicine:
    - when: { close: true, we_have: { medical-supplies: 2 } }
      says: "Plasters! The ones with little rockets on! Right, we're off. You never saw us."
      do:
        - { command: cargo.transfer, from: $us, to: $them, goods: { medical-supplies: 2 } }
        - { command: ship.order, ship: $them, order: { kind: flee } }
      otherwise: no_bribe
    - when: { close: true }
      says: "You haven't got that much. Lying to a raider! That's our job."
      choices_from: ransom
    - says: "We can't rob you from there. Get back within 10 kilometres."
      choices_from: standoff

  bribe_scrap:
    - when: { close: true, we_have: { scrap: 3 } }
      says: "Lovely. That's better than what the ship's made of. Pleasure robbing you, {us}."
      do:
        - { command: cargo.transfer, from: $us, to: $them, goods: { scrap: 3 } }
        - { command: ship.order, ship: $them, order: { kind: flee } }
      otherwise: no_bribe
    - when: { close: true }
      says: "You haven't got that much. Lying to a raider! That's our job."
      choices_from: ransom
    - says: "We can't rob you from there. Get back within 10 kilometres."
      choices_from: standoff

  no_bribe:
    - says: "This is embarrassing. We've nowhere to put it, or no way to leave with it. We'll just have to fight."
      choices_from: standoff

  stand_by:
    - when: { surrendered: false }
      says: "Too slow, {us}! We've unsurrendered."
    - when: { station: true }
      says: "Shields are down. Come close and transport what you like. None of it's ours anyway."
    - says: "Shields are down. Come close and transport us and the loot, or give us a tow. Is it true that prisoners get three meals a day?"

  go_free:
    - when: { surrendered: true }
      says: "Really? We'll go straight, {us}, we promise. Straight over there, as fast as we can."
      do: [{ command: ship.order, ship: $them, order: { kind: flee } }]
      otherwise: stranded
    - says: "We know. We didn't wait to be told."

  escort:
    - when: { friendly: false }
      says: "Not robbing you is one thing, {us}. Helping you is going too far."
      choices_from: menu
    - when: { armed: false }
      says: "We've no guns that work. Don't spread it about."
      choices_from: menu
    - when: { fleeing: true }
      says: "Busy! Fleeing! Ask later!"
      choices_from: menu
    - says: "Follow a ship about and not pounce on it? That'll be new. Go on, then. We get first pick of the wrecks."
      do: [{ command: ship.order, ship: $them, order: { kind: escort, target: $us } }]
      otherwise: cannot
      choices_from: menu

  dock:
    - says: "There's a berth for you, {us}. Press Dock, or fly in by hand. Keep moving about once you're in, or somebody'll weld you on."
      do: [{ command: dock.request, ship: $us, station: $them }]
      otherwise: no_berth
      choices_from: menu

  passengers:
    - when: { hostile: true }
      says: "Open our shields? That's our trick, that is."
      choices_from: standoff
    - says: "Can they cook? Come close and send them over. Our shields will let you through for two minutes."
      do: [{ command: ship.welcome, ship: $them }]
      otherwise: cannot
      choices_from: menu

  trade:
    - when: { close: false }
      says: "Come within 10 kilometres, then. Closer. We don't bite. Well, Dennis does."
      choices_from: menu
    - says: "Trade? That's the one where we give you something back, isn't it? Go on, then. Don't ask where we got it."
      choices_from: wares

  news:
    - says: "You didn't hear it from us. What didn't you want to hear?"
      choices_from: topics

  rumour:
    - says: "The clans are meeting at Maw to share out the loot. They've been at it three weeks, and so far they've agreed on the chairs."
      choices_from: topics

  chart:
    - says: "And show you where we hide? It's not the Shoals, and it's definitely not the Shawl."
      choices_from: topics

  dossier:
    - says: "They're magnificent, they've no weak spots, and there's no point at all in getting behind one."
      choices_from: topics
