# The Alliance: brisk, decent and never far from a kettle.
extends: common
speaker: "Duty officer, {them}"
nodes:
  start:
    - when: { surrendered: true }
      says: "{us}, this is {them}. We have surrendered, for the sake of the crew. Our shields are down, and we are in your hands."
      choices_from: terms
    - when: { hostile: true, station: true }
      says: "{us}, you are listed as an enemy of the Alliance. Our berths are closed to you. So is the canteen."
      choices_from: standoff
    - when: { hostile: true }
      says: "{us}, we have orders to stop you. We shan't enjoy it, but we shall do it properly."
      choices_from: standoff
    - when: { friendly: false }
      says: "This is {them}, of the Alliance. We are watching you politely, {us}. State your business."
      choices_from: menu
    - when: { danger: true }
      says: "{them} here. You have an enemy within 40 kilometres, {us}. Shields up, and tell us what you need."
      choices_from: menu
    - when: { station: true, we_are_hurt: true }
      says: "Good grief, {us}, what have you done to that ship? It was lovely when it left the yard. Come in and let us mend it."
      choices_from: menu
    - when: { station: true }
      says: "{them} control. Good to hear you, {us}. The lamps are lit and the kettle is on. What can we do for you?"
      choices_from: menu
    - when: { escorting: true }
      says: "Right behind you, {us}, and admiring your engines. Go ahead."
      choices_from: menu
    - when: { hurt: true }
      says: "{them} here. Excuse the whistling: we have a few more windows than we were built with. Go ahead, {us}."
      choices_from: menu
    - says: "{them} here. Always a pleasure, {us}. What can we do for you?"
      choices_from: menu

  letter:
    - when: { hostile: true }
      says: "Your message has been added to your file, {us}, which is now rather thick. If you want our good opinion back, go and stop some raiders."
    - when: { danger: true }
      says: "Message received, {us}. We show an enemy near you. Raise your shields. If an Alliance warship is about, hail her and ask for help."
    - when: { we_are_hurt: true }
      says: "Message received, {us}, and so was your damage report. Set a course for {them} and dock. We will have you mended before the tea is cold."
    - when: { passengers: true }
      says: "Message received, {us}. We hear that you have extra people aboard. Bring them to {them} and hail us, and we will take them off your hands."
    - says: "Message received, {us}, and pinned up in the mess. Hail {them} when you are near, for a berth, a chart or a bit of advice. Repairs are free."

  escort:
    - when: { friendly: false }
      says: "Escorts are for friends of the Alliance, {us}. See off a few raiders, and we will look at it again."
      choices_from: menu
    - when: { armed: false }
      says: "We should love to, but our heaviest weapon is the cook. Try a warship."
      choices_from: menu
    - when: { fleeing: true }
      says: "Sorry, {us}. We are leaving in something of a hurry. Ask us again when we are mended."
      choices_from: menu
    - when: { danger: true }
      says: "On our way, {us}. Anybody who wants you will have to get past us first."
      do: [{ command: ship.order, ship: $them, order: { kind: escort, target: $us } }]
      otherwise: cannot
      choices_from: menu
    - says: "Delighted, {us}. Forming up behind you. Do warn us before you brake."
      do: [{ command: ship.order, ship: $them, order: { kind: escort, target: $us } }]
      otherwise: cannot
      choices_from: menu

  dock:
    - says: "You are cleared to dock, {us}. Your pilot can press Dock, or fly in by hand and clamp on. Mind the paint."
      do: [{ command: dock.request, ship: $us, station: $them }]
      otherwise: no_berth
      choices_from: menu

  passengers:
    - when: { hostile: true }
      says: "We are not opening our shields to you, {us}. Nice try."
      choices_from: standoff
    - says: "Come close and send them over. Our shields will let you through for two minutes. Guests get a blanket. Prisoners get a blanket and a locked door."
      do: [{ command: ship.welcome, ship: $them }]
      otherwise: cannot
      choices_from: menu

  trade:
    - when: { close: false }
      says: "Come within 10 kilometres, {us}. That will give us time to wake the quartermaster."
      choices_from: menu
    - says: "The quartermaster will take rations, medical supplies or scrap, and has promised not to sigh. What do you need?"
      choices_from: wares

  news:
    - says: "Ask away, {us}. It is all in the fleet handbook, but we know what you use that for. It is just the right height for the wobbly chair."
      choices_from: topics

  peace:
    - says: "We should like nothing better, {us}. Stop shooting at us, go and stop some raiders, and your record will slowly mend."
      choices_from: standoff
