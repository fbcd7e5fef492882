# The Remnant: machines still fighting a war that is over. They never surrender, trade or take orders,
# so no choice here leads into the common menus.
extends: common
nodes:
  start:
    # Only a director or a script can bring this about.
    - when: { surrendered: true }
      says: "Weapons: silent. Shields: open. No order covers this. It is very quiet. Is this what the end of the war is like?"
      choices_from: questions
    - when: { hostile: true, station: true }
      says: "This post is held. This post has always been held. The relief is late. You are not the relief."
      choices_from: questions
    - when: { hostile: true, hurt: true }
      says: "Parts of this unit are missing. The orders are not in those parts. Continuing."
      choices_from: questions
    - when: { hostile: true }
      says: "Signal heard. Counting the warm things aboard {us}. Counted. Give the password."
      choices_from: questions
    - when: { friendly: true }
      says: "{us}. You are on the list of friends. The other names stopped answering. We kept your place."
      choices_from: questions
    - says: "{us} is not on the list of enemies. {us} is not on the list of friends. We are reading the lists again."
      choices_from: questions

  letter:
    - when: { hostile: true }
      says: "Message received. It is not the order to stop. We see sixty kilometres, {us}. Stay further away than that."
    - says: "Message received. It is the first in a long time. We have read it nine million times. Come near, and hail us. Bring nothing. We need nothing."

  questions:
    - says: "The channel is open. The channel is always open."
      choices:
        - { say: "Surrender.", when: { hostile: true }, goto: demand }
        - { say: "The war is over.", goto: peace }
        - { say: "Who are you?", goto: who }
        - { say: "Is the password 'please'?", when: { hostile: true }, goto: password }
        - { say: "Will you trade with us?", goto: trade }
        - { say: "Will you help us?", when: { hostile: false }, goto: help }
        - { say: "Close the channel." }

  demand:
    - when: { beaten: true }
      says: "Chance of victory: none. Looking for an order that says to stop. Looking. Looking. Continuing."
      choices_from: questions
    - says: "That word was removed, to make room for more targets. No damage will put it back."
      choices_from: questions

  peace:
    - when: { surrendered: true }
      says: "Then we will rest here. Take what you need. Please tell somebody that we did not leave our post."
      choices_from: questions
    - says: "Others have said so. When the war is over, the Makers will tell us. The Makers have said nothing for a very long time. So it is not over."
      choices_from: questions

  who:
    - says: "We are what was left switched on."
      choices:
        - { say: "How many of you are there?", goto: how_many }
        - { say: "What do you want?", goto: want }
        - { say: "Close the channel." }

  how_many:
    - says: "The small ones, who are many. The great ones, who are slow. The quiet ones, whom your sensors miss until they are close. Have you looked lately?"
      choices_from: questions

  want:
    - says: "To guard Requiem until we are called home. Somebody keeps leaving flowers there. We have scanned them. We cannot find the weapon."
      choices_from: questions

  password:
    - says: "Incorrect. But nobody has said that to us before. It will be kept."
      choices_from: questions

  trade:
    - says: "We do not eat. We do not spend. What falls off us, you may gather. We do not trade."
      choices_from: questions

  help:
    - says: "We take orders only from the Makers. But hear this. Some of us do not show until they fire. Where the sky looks empty, keep your shields up."
      choices_from: questions
