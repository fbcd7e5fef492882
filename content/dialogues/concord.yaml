# The Concord: formal, exact and incapable of surrender.
extends: common
speaker: "The Voice of {them}"
nodes:
  start:
    # Only a director or a script can bring this about.
    - when: { surrendered: true }
      says: "{them} has not surrendered. It has stopped, lowered its shields and agreed to do as you say. Kindly note the difference."
      choices_from: terms
    - when: { hostile: true, station: true }
      says: "{us}, you have been found unacceptable. The finding was unanimous. Withdraw beyond the range of our guns."
      choices_from: standoff
    - when: { hostile: true }
      says: "{us}, the Concord regrets that it must now defeat you. You may make a short statement."
      choices_from: standoff
    - when: { friendly: true, escorting: true }
      says: "{them} attends you, {us}, at the correct distance. Proceed."
      choices_from: menu
    - when: { friendly: true }
      says: "The Concord greets {us} with warmth, as set out in the Schedule of Warmth. How may we be of service?"
      choices_from: menu
    - when: { station: true }
      says: "{them} has observed you for some time, {us}, and has so far found no fault. State your requests in order of importance."
      choices_from: menu
    - says: "{them} acknowledges {us}. This conversation will be written down, and kept for ever. Proceed."
      choices_from: menu

  letter:
    - when: { hostile: true }
      says: "The Concord has received your message and corrected its spelling. You remain an enemy. Victories over raiders or the Remnant will count in your favour."
    - when: { we_are_hurt: true }
      says: "Your message is filed, {us}. Your ship is below the approved standard. Dock at {them}, where it will be put right without charge."
    - says: "Your message is filed, {us}, and a committee will reply within nine years. Should the matter be urgent, approach {them} and hail us."

  cannot:
    - says: "That is not at present possible. The Concord is as surprised as you are."
      choices_from: menu

  help:
    - says: "The Concord will hear your petition, {us}. Hearing is not the same as granting."
      choices_from: favours

  escort:
    - when: { friendly: false }
      says: "The Concord escorts its friends. You are an acquaintance. Victories over raiders or the Remnant would support an application."
      choices_from: menu
    - when: { armed: false }
      says: "This vessel can offer no weapons. It offers its disapproval of your enemies."
      choices_from: menu
    - when: { fleeing: true }
      says: "This vessel is advancing in the other direction, and may not be diverted."
      choices_from: menu
    - says: "Granted. We shall take station behind you. Please fly in straight lines."
      do: [{ command: ship.order, ship: $them, order: { kind: escort, target: $us } }]
      otherwise: cannot
      choices_from: menu

  attack:
    - when: { friendly: true, armed: true, beaten: false, target: true, danger: true }
      says: "{target} has been considered, and found unnecessary. We are attacking."
      do: [{ command: ship.order, ship: $them, order: { kind: attack, target: $target } }]
      otherwise: cannot
      choices_from: menu
    - when: { friendly: false }
      says: "The Concord chooses its own enemies, {us}, with great care. It takes suggestions only from friends."
      choices_from: menu
    - says: "Declined. We must be fit to fight, your weapons must be locked, and an enemy must be within 40 kilometres. The rules are quite clear."
      choices_from: menu

  dock:
    - says: "A berth is assigned. Your pilot may press Dock, or approach by hand at under 100 metres a second. Marks will be awarded."
      do: [{ command: dock.request, ship: $us, station: $them }]
      otherwise: no_berth
      choices_from: menu

  passengers:
    - when: { hostile: true }
      says: "The Concord does not open its shields to enemies."
      choices_from: standoff
    - says: "They will be received, fed and put in alphabetical order. Approach. Our shields will admit your transporter for exactly two minutes."
      do: [{ command: ship.welcome, ship: $them }]
      otherwise: cannot
      choices_from: menu

  trade:
    - when: { close: false }
      says: "Exchanges take place within 10 kilometres. You are not within 10 kilometres. The remedy is left to you."
      choices_from: menu
    - says: "The Concord does not haggle. The prices are correct. You will now be passed to the storekeeper, whose manner is regrettably informal."
      choices_from: wares

  news:
    - says: "The Concord knows a great deal, and is permitted to tell you some of it. Select a subject."
      choices_from: topics

  rumour:
    - when: { danger: true }
      says: "An enemy of yours is within 40 kilometres. We had assumed that you knew."
      choices_from: topics
    - says: "The Dig, at Orrery, expects a discovery shortly, as it has for sixty years. Avoid Requiem. The machines there do not stop, and cannot be asked to."
      choices_from: topics

  peace:
    - says: "Peace is earned, {us}, not requested. Each raider or Remnant vessel that you defeat will be entered in your favour."
      choices_from: standoff

  demand:
    - when: { beaten: true }
      says: "Our position is hopeless. We have checked it twice. Nevertheless, the Concord does not surrender. You may let us withdraw, or you may continue."
      choices_from: standoff
    - says: "The Concord does not surrender, {us}, however damaged. There is no form for it."
      choices_from: standoff

  go_free:
    - when: { surrendered: true }
      says: "We were about to leave in any case. Your courtesy is noted, {us}. The rest of today is not."
      do: [{ command: ship.order, ship: $them, order: { kind: flee } }]
      otherwise: stranded
    - says: "The Concord does not require your permission."
