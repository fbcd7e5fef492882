# What anybody says. A faction extends this, and replaces the nodes that it wants in its own voice.
# The choices are kept in nodes of their own, so that a faction can change a line and keep the menu under it.
nodes:
  start:
    - when: { surrendered: true }
      says: "{us}, this is {them}. We have surrendered, and our shields are down. What happens now?"
      choices_from: terms
    - when: { hostile: true }
      says: "You are not welcome here, {us}. Say what you have to say."
      choices_from: standoff
    - when: { station: true }
      says: "{them} control. Go ahead, {us}."
      choices_from: menu
    - says: "This is {them}. Go ahead, {us}."
      choices_from: menu

  letter:
    - when: { hostile: true }
      says: "{them} has your message, {us}. Our berths are closed to you, and our guns are not. Keep your distance."
    - when: { we_are_hurt: true }
      says: "{them} has your message, {us}. You sound the worse for wear. Dock with us, and we will mend your hull, fill your tank and restock your torpedoes."
    - says: "{them} has your message, {us}. Hail us when you are near, and ask for a berth. Docked ships are mended, refuelled and rearmed."

  # Menus

  menu:
    - when: { surrendered: true }
      says: "We have surrendered, {us}. It is up to you now."
      choices:
        - { say: "Then hear our terms.", goto: terms }
        - { say: "Stay there until we call." }
    - when: { hostile: true }
      says: "The time for favours is over, {us}."
      choices:
        - { say: "Then listen to us.", goto: standoff }
        - { say: "We have nothing more to say." }
    - when: { station: true }
      says: "Anything else, {us}?"
      choices:
        - { say: "Request permission to dock.", goto: dock }
        - { say: "We would like to trade.", goto: trade }
        - { say: "We need help.", goto: help }
        - { say: "We have passengers for you.", when: { passengers: true }, goto: passengers }
        - { say: "Any news or advice?", goto: news }
        - { say: "That is all, thank you." }
    - says: "Anything else, {us}?"
      choices:
        - { say: "We need help.", goto: help }
        - { say: "You can stop escorting us now.", when: { escorting: true }, goto: dismiss }
        - { say: "We would like to trade.", goto: trade }
        - { say: "We have passengers for you.", when: { passengers: true }, goto: passengers }
        - { say: "Any news or advice?", goto: news }
        - { say: "That is all, thank you." }

  standoff:
    - says: "Well, {us}?"
      choices:
        - { say: "Surrender your ship.", when: { station: false }, goto: demand }
        - { say: "Surrender your station.", when: { station: true }, goto: demand }
        - { say: "Can we make peace?", goto: peace }
        - { say: "We have nothing more to say." }

  cannot:
    - says: "We cannot do that just now, {us}."
      choices_from: menu

  # Help

  help:
    - when: { danger: true }
      says: "We see them too, {us}. What do you need? Be quick."
      choices_from: favours
    - says: "What do you need, {us}?"
      choices_from: favours

  favours:
    - says: "What do you need?"
      choices:
        - { say: "Please escort us.", when: { station: false, escorting: false }, goto: escort }
        - { say: "Attack our target.", when: { station: false, target: true }, goto: attack }
        - { say: "Can you protect us?", when: { station: true }, goto: shelter }
        - { say: "We need repairs.", goto: repairs }
        - { say: "We are short of fuel.", goto: low_fuel }
        - { say: "Let us talk about something else.", goto: menu }

  escort:
    - when: { friendly: false }
      says: "We hardly know you, {us}. Beat a few of our enemies, and then ask us again."
      choices_from: menu
    - when: { armed: false }
      says: "We have nothing to fight with, {us}. The most we could do is look cross."
      choices_from: menu
    - when: { fleeing: true }
      says: "We are running for our own lives, {us}. We suggest that you join us."
      choices_from: menu
    - says: "Forming up behind you, {us}. Lead on."
      do: [{ command: ship.order, ship: $them, order: { kind: escort, target: $us } }]
      otherwise: cannot
      choices_from: menu

  attack:
    - when: { friendly: false }
      says: "That is your quarrel, {us}. We only fight for our friends."
      choices_from: menu
    - when: { armed: false }
      says: "With what, {us}? The cutlery?"
      choices_from: menu
    - when: { beaten: true }
      says: "We would not last a minute, {us}. You will have to manage without us."
      choices_from: menu
    - when: { target: false }
      says: "Attack what? Lock your weapons on to something first."
      choices_from: menu
    - when: { danger: false }
      says: "We see no enemy near you, {us}. Get within 40 kilometres of one, and ask again."
      choices_from: menu
    - says: "Attacking {target}. Keep out of our line of fire."
      do: [{ command: ship.order, ship: $them, order: { kind: attack, target: $target } }]
      otherwise: cannot
      choices_from: menu

  dismiss:
    - when: { escorting: true }
      says: "Breaking formation. We will patrol here, in case you want us again."
      do: [{ command: ship.order, ship: $them, order: { kind: patrol } }]
      otherwise: cannot
      choices_from: menu
    - says: "We had already stopped, {us}. But thank you for noticing."
      choices_from: menu

  shelter:
    - when: { armed: true }
      says: "We cannot come to you, being a building. But we fire on any enemy of ours that comes in range, so lead them past us."
      choices_from: favours
    - says: "We have no guns to offer, {us}. If you must run, run early: a warp drive is very slow to charge under fire."
      choices_from: favours

  repairs:
    - when: { station: true }
      says: "Dock with us. We mend hulls and systems, fill tanks and restock torpedoes, all in about a minute."
      choices_from: menu
    - says: "Put your damage teams to work, and get clear of the shooting. Only a dock can make a hull whole again. Meanwhile, we may have parts to trade."
      choices_from: menu

  low_fuel:
    - when: { station: true }
      says: "Dock, and we will fill your tank for nothing. Fuel cells to take away will cost you."
      choices_from: menu
    - says: "Any dock will fill your tank, and even a dry ship can limp to one. Or come within 10 kilometres, and trade with us for fuel cells."
      choices_from: menu

  # Docking and passengers

  dock:
    - says: "You have a berth, {us}. Your pilot can press Dock, or fly in by hand and clamp on. Gently, please."
      do: [{ command: dock.request, ship: $us, station: $them }]
      otherwise: no_berth
      choices_from: menu

  no_berth:
    - says: "We cannot give you a berth just now, {us}. Unless you are in one already, wait nearby and ask again."
      choices_from: menu

  passengers:
    - when: { hostile: true }
      says: "Open our shields? To you? No."
      choices_from: standoff
    - says: "Bring your ship close and send them over. Our shields will let your transporter through for two minutes."
      do: [{ command: ship.welcome, ship: $them }]
      otherwise: cannot
      choices_from: menu

  # Barter. Scrap buys anything, and rations and medical supplies buy fuel, parts and torpedoes.
  # Nothing is ever bought back, so no round of deals can make a profit.

  trade:
    - when: { close: false }
      says: "Come within 10 kilometres, {us}, and we will see what we have. We cannot throw that far."
      choices_from: menu
    - says: "We take rations, medical supplies and scrap. What are you after?"
      choices_from: wares

  wares:
    - says: "What else are you after?"
      choices:
        - { say: "Fuel cells.", goto: fuel }
        - { say: "Spare parts.", goto: parts }
        - { say: "Torpedoes.", goto: torpedoes }
        - { say: "Food and medicine.", goto: supplies }
        - { say: "We have finished trading.", goto: menu }

  no_deal:
    - says: "No deal. Either we have run out of that, or one of us has no room in the hold."
      choices_from: wares

  fuel:
    - says: "Fuel cells. Keep them upright, and do not let anybody sit on them. How will you pay?"
      choices:
        - { say: "Give 3 rations for 2 fuel cells.", goto: fuel_for_rations }
        - { say: "Give 2 scrap for 2 fuel cells.", goto: fuel_for_scrap }
        - { say: "Show us something else.", goto: wares }

  fuel_for_rations:
    - when: { close: true, hostile: false, we_have: { rations: 3 } }
      says: "Done. Two fuel cells for you, and dinner for us."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { fuel-cell: 2 }, in_return: { rations: 3 } }]
      otherwise: no_deal
      choices_from: wares
    - when: { close: true, hostile: false }
      says: "You do not have three rations, and we cannot eat promises."
      choices_from: wares
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  fuel_for_scrap:
    - when: { close: true, hostile: false, we_have: { scrap: 2 } }
      says: "Done. Two fuel cells, for two lumps of whatever this used to be."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { fuel-cell: 2 }, in_return: { scrap: 2 } }]
      otherwise: no_deal
      choices_from: wares
    - when: { close: true, hostile: false }
      says: "You do not have two scrap. Salvage a wreck, and come back."
      choices_from: wares
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  parts:
    - says: "Any part costs two scrap. If you have not got the scrap, we will take three rations instead."
      choices:
        - { say: "A power relay.", goto: buy_relay }
        - { say: "A drive coil.", goto: buy_coil }
        - { say: "A servo.", goto: buy_servo }
        - { say: "A focusing lens.", goto: buy_lens }
        - { say: "A field regulator.", goto: buy_regulator }
        - { say: "Show us something else.", goto: wares }

  buy_relay:
    - when: { close: true, hostile: false, we_have: { scrap: 2 } }
      says: "One power relay, for two scrap. If it hums, it is working. If it sings, stand back."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { power-relay: 1 }, in_return: { scrap: 2 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false, we_have: { rations: 3 } }
      says: "One power relay, for three rations. If it hums, it is working. If it sings, stand back."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { power-relay: 1 }, in_return: { rations: 3 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false }
      says: "That costs two scrap or three rations, and you have neither."
      choices_from: parts
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  buy_coil:
    - when: { close: true, hostile: false, we_have: { scrap: 2 } }
      says: "One drive coil, for two scrap. It is meant to be that shape."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { drive-coil: 1 }, in_return: { scrap: 2 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false, we_have: { rations: 3 } }
      says: "One drive coil, for three rations. It is meant to be that shape."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { drive-coil: 1 }, in_return: { rations: 3 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false }
      says: "That costs two scrap or three rations, and you have neither."
      choices_from: parts
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  buy_servo:
    - when: { close: true, hostile: false, we_have: { scrap: 2 } }
      says: "One servo, for two scrap. Mind your fingers. It is keen."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { servo: 1 }, in_return: { scrap: 2 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false, we_have: { rations: 3 } }
      says: "One servo, for three rations. Mind your fingers. It is keen."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { servo: 1 }, in_return: { rations: 3 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false }
      says: "That costs two scrap or three rations, and you have neither."
      choices_from: parts
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  buy_lens:
    - when: { close: true, hostile: false, we_have: { scrap: 2 } }
      says: "One focusing lens, for two scrap. Hold it by the edges, please."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { focusing-lens: 1 }, in_return: { scrap: 2 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false, we_have: { rations: 3 } }
      says: "One focusing lens, for three rations. Hold it by the edges, please."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { focusing-lens: 1 }, in_return: { rations: 3 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false }
      says: "That costs two scrap or three rations, and you have neither."
      choices_from: parts
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  buy_regulator:
    - when: { close: true, hostile: false, we_have: { scrap: 2 } }
      says: "One field regulator, for two scrap. Keep it away from the spoons."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { field-regulator: 1 }, in_return: { scrap: 2 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false, we_have: { rations: 3 } }
      says: "One field regulator, for three rations. Keep it away from the spoons."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { field-regulator: 1 }, in_return: { rations: 3 } }]
      otherwise: no_deal
      choices_from: parts
    - when: { close: true, hostile: false }
      says: "That costs two scrap or three rations, and you have neither."
      choices_from: parts
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  torpedoes:
    - says: "Seekers only, if we have any. The pointed end goes towards the enemy."
      choices:
        - { say: "Give 2 medical supplies for 1 seeker.", goto: seeker_for_medicine }
        - { say: "Give 3 scrap for 1 seeker.", goto: seeker_for_scrap }
        - { say: "Show us something else.", goto: wares }

  seeker_for_medicine:
    - when: { close: true, hostile: false, we_have: { medical-supplies: 2 } }
      says: "One seeker, for two boxes of bandages. One of us is an optimist."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { seeker-torpedo: 1 }, in_return: { medical-supplies: 2 } }]
      otherwise: no_deal
      choices_from: wares
    - when: { close: true, hostile: false }
      says: "You do not have two medical supplies."
      choices_from: wares
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  seeker_for_scrap:
    - when: { close: true, hostile: false, we_have: { scrap: 3 } }
      says: "One seeker, for three scrap. Please do not send it back."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { seeker-torpedo: 1 }, in_return: { scrap: 3 } }]
      otherwise: no_deal
      choices_from: wares
    - when: { close: true, hostile: false }
      says: "You do not have three scrap. Salvage a wreck, and come back."
      choices_from: wares
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  supplies:
    - says: "For those we take only scrap. There is plenty in any wreck."
      choices:
        - { say: "Give 1 scrap for 1 ration.", goto: rations_for_scrap }
        - { say: "Give 3 scrap for 2 medical supplies.", goto: medicine_for_scrap }
        - { say: "Show us something else.", goto: wares }

  rations_for_scrap:
    - when: { close: true, hostile: false, we_have: { scrap: 1 } }
      says: "One ration. The label says stew, and we have no reason to doubt it."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { rations: 1 }, in_return: { scrap: 1 } }]
      otherwise: no_deal
      choices_from: wares
    - when: { close: true, hostile: false }
      says: "You have no scrap. Salvage a wreck, and come back."
      choices_from: wares
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  medicine_for_scrap:
    - when: { close: true, hostile: false, we_have: { scrap: 3 } }
      says: "Two boxes of medical supplies. May they gather dust."
      do: [{ command: cargo.transfer, from: $them, to: $us, goods: { medical-supplies: 2 }, in_return: { scrap: 3 } }]
      otherwise: no_deal
      choices_from: wares
    - when: { close: true, hostile: false }
      says: "You do not have three scrap. Salvage a wreck, and come back."
      choices_from: wares
    - says: "We only trade within 10 kilometres, and never with enemies."
      choices_from: menu

  # News and advice

  news:
    - says: "We hear a good deal out here. What would you like to know?"
      choices_from: topics

  topics:
    - says: "What else would you like to know?"
      choices:
        - { say: "What is the news?", goto: rumour }
        - { say: "How do we win a fight?", goto: tip_scan }
        - { say: "How do we stay in one piece?", goto: tip_shields }
        - { say: "Have you a chart of Halcyon?", goto: chart }
        - { say: "What do you know about raider ships?", goto: dossier }
        - { say: "Let us talk about something else.", goto: menu }

  rumour:
    - when: { danger: true }
      says: "The news is that you have an enemy within 40 kilometres. Raise your shields, and we will gossip later."
      choices_from: topics
    - says: "Raiders are working the Shoals and the Shawl, in Halcyon. And something at Requiem has not heard that the war is over."
      choices_from: topics

  tip_scan:
    - says: "Scan them twice. A full scan shows their shield frequency, and beams that are tuned to it hit their shields nearly twice as hard."
      choices:
        - { say: "Tell us more.", goto: tip_torpedoes }
        - { say: "That will do, thank you.", goto: topics }

  tip_torpedoes:
    - says: "Tubes start empty, so load them before the fight. An ion strips a shield. Save a breacher until that shield is down."
      choices:
        - { say: "Tell us more.", goto: tip_astern }
        - { say: "That will do, thank you.", goto: topics }

  tip_astern:
    - says: "Get behind them. A marauder has no guns astern, and even a dreadnought has a blind spot there."
      choices:
        - { say: "Tell us more.", goto: tip_surrender }
        - { say: "That will do, thank you.", goto: topics }

  tip_surrender:
    - says: "You need not destroy them. Aim at their beams or their warp drive, and then ask them to surrender. Never fire on a ship that has."
      choices_from: topics

  tip_shields:
    - says: "You have four shields. Reinforce the one that faces the enemy, and when it runs low, turn and show them another."
      choices:
        - { say: "Tell us more.", goto: tip_heat }
        - { say: "That will do, thank you.", goto: topics }

  tip_heat:
    - says: "More power makes a system better, and hotter. Above 150 per cent it starts to break. And leave some coolant for the radiators."
      choices:
        - { say: "Tell us more.", goto: tip_running }
        - { say: "That will do, thank you.", goto: topics }

  tip_running:
    - says: "If you are going to run, run early. For eight seconds after any hit, your warp drive charges twelve times more slowly."
      choices:
        - { say: "Tell us more.", goto: tip_hiding }
        - { say: "That will do, thank you.", goto: topics }

  tip_hiding:
    - says: "To sneak, lower your shields, stop a reactor and hold your fire. Or find a nebula, where nobody can see past 8 kilometres."
      choices_from: topics

  chart:
    - says: "Sending it now. The red marks are raiders. Whether you steer away from them or towards them is your own affair."
      do:
        - command: document.give
          ship: $us
          title: "Pilot's chart of Halcyon"
          picture: halcyon-chart
          text: |-
            Not to scale. If it were, it would be a blank sheet with one dot on it.

            IRONBRIDGE STATION orbits Haven. It has three berths, and mends, refuels and rearms any ship that docks.

            THE SHOALS are the thickest part of the belt, between Marrow and Goliath. Two raider skiffs, Gnat and Midge, were last seen at their edge. The rocks are solid, so let the autopilot thread them.

            THE SHAWL is a small nebula beside Marrow. Sensors reach only 8 km in it. The marauder Crooked Smile was last seen inside. She is deadly from the front, and has no guns astern.

            GOLIATH has rings, and no pilot has ever regretted the detour.
      otherwise: cannot
      choices_from: topics

  dossier:
    - says: "Here is what we have on their corvettes. In short: the front is the bad end."
      do:
        - command: document.give
          ship: $us
          title: "Know your enemy: the raider corvette"
          picture: raider-corvette
          text: |-
            A quick scout, 90 metres long, with twelve aboard.

            HER BITE. The fore beam covers 150 degrees ahead, and reaches 5 km, or further if she focuses it. Her one tube also faces forward. She carries five seekers and two ions, and takes ten seconds to load each.

            HER BLIND SIDE. The fore beam cannot bear astern or abeam. That leaves only a light turret, which reaches 4 km and does less than half the damage.

            WHAT TO DO. Get behind her and stay there. She turns quickly, so aim at her steering first. Scan her twice, and tune your beams to her shields. When she is badly hurt, hail her and demand her surrender.
      otherwise: cannot
      choices_from: topics

  # Enemies

  peace:
    - says: "Words will not do it, {us}. Leave our ships alone and beat our enemies, and in time we may think better of you."
      choices_from: standoff

  demand:
    - when: { surrendered: true }
      says: "We already have. We cannot do it any harder."
      choices_from: terms
    - when: { station: true }
      says: "A station does not surrender, {us}. It stays where it is, and waits for you to go away."
      choices_from: standoff
    - when: { beaten: true }
      says: "Hold your fire! We surrender. Our engines are stopped and our shields are down."
      do: [{ command: ship.surrender, ship: $them }]
      otherwise: defiance
      choices_from: terms
    - when: { hurt: true }
      says: "Not yet, {us}. We still have our guns, and enough hull to hang them on."
      choices_from: standoff
    - says: "With our hull sound and our guns working? Change one of those, and ask again."
      choices_from: standoff

  defiance:
    - says: "No, {us}. We will take our chances."
      choices_from: standoff

  terms:
    - says: "What are your terms, {us}?"
      choices:
        - { say: "Stand by for transport.", goto: stand_by }
        - { say: "You are free to go.", when: { station: false }, goto: go_free }
        - { say: "Stay there until we call." }

  stand_by:
    - when: { surrendered: false }
      says: "Too late, {us}. We are under way again."
    - when: { station: true }
      says: "Standing by. Our shields are down. Come close, and your transporter can take our people and our stores."
    - says: "Standing by, with our shields down. Come close, and you can transport our people and cargo, or take us in tow."

  go_free:
    - when: { surrendered: true }
      says: "Thank you, {us}. We will be gone before you can change your mind."
      do: [{ command: ship.order, ship: $them, order: { kind: flee } }]
      otherwise: stranded
    - says: "We had already decided that for ourselves, {us}."

  stranded:
    - says: "That is kind of you, but this ship is going nowhere. Could you take us off, or give us a tow?"
      choices_from: terms
