# yaml-language-server: $schema=./annalise.schema.json
# Spoilers: each character's Secret is written out below.
rules: annalise
title: The Mysterious Voyage of the Auspicious
summary: An ill-omened merchant ship sails home from Calcutta in 1798.
credit: By Nathan D. Paoletta, from the Annalise rulebook, and retold for Nightpost.
content-note: Colonial rule and racism, opium addiction, fire, surgery, cannibalism and death at sea.
background: >-
  Calcutta, 1798. On the very night that she was due to sail, the East India Company's new ship burned nearly to the
  waterline. The Company had her built again, and it wants her in Southampton without another day lost. Now the
  coast has dropped astern, and the hands are counting bad omens.

cast:
  - name: David Merrylees
    known-as: [The Captain]
    description: >-
      A seasoned Company captain with a gift for charts, stores and weather, whenever the opium leaves him clear. He
      lets his first mate run the ship.
    vulnerability:
      text: When an order is most needed, I cannot bring myself to give it
      coins: 4
      traits:
        - { name: Analytic Mind, coins: 5 }
    secret:
      text: Flames do whatever I tell them
      coins: 3
      traits:
        - { name: Fearsome Temper, coins: 3 }
    reserves: 2
    claims:
      - The ship's rigging
      - the loyalty of the men
    key-scenes:
      - The man on watch is found with an opium pipe, and it is the Captain who finds him.
      - Fitch must have an answer this minute, and the Captain is deep in a drugged sleep.

  - name: Caroline Anne Wellesley
    known-as: [The Lady]
    description: >-
      The Governor's sheltered niece, and the one name on the passenger list. She is being sent to relations in
      England, and is hungry for a life that her uncle has not arranged.
    vulnerability:
      text: Somebody else always decides what happens to me
      coins: 2
      traits:
        - { name: Can Always Get Help, coins: 5 }
    secret:
      text: I hope that this voyage never makes port in England
      coins: 4
      traits:
        - { name: Control the Conversation, coins: 6 }
    reserves: 2
    claims:
      - A dark secret
      - blood running down the deck
    key-scenes:
      - Trapp orders her below, although the Captain gave her the freedom of the deck.
      - While she slept, someone came into her cabin and left a charm against the evil eye on her trunk.

  - name: Punit Sengupta
    known-as: [The Stowaway]
    description: >-
      He grew up on Calcutta's streets and ran with rebels until their zeal frightened him. They would not let him
      leave alive, so he crept aboard the first ship out, and lives on what he can steal.
    vulnerability:
      text: More than anything, I wish that I were English
      coins: 4
      traits:
        - { name: Sneaking About, coins: 4 }
    secret:
      text: I have eaten human meat, and now I crave it
      coins: 4
      traits:
        - { name: Prodigious Strength, coins: 3 }
    reserves: 2
    claims:
      - Stern authority
      - sharks
    key-scenes:
      - From the shadows, he sees two sailors stumble on the place where he sleeps.
      - A sailor lies dying in the hold, raving about something black that climbed aboard.

  - name: Thomas Billingham
    known-as: [The Doctor]
    description: >-
      A brilliant young London surgeon who went to sea to get away from his hidebound seniors. The life suits him,
      and there is not a man aboard who dislikes him.
    vulnerability:
      text: I enjoy my work in ways that a doctor should not
      coins: 3
      traits:
        - { name: Emergency Surgery, coins: 5 }
    secret:
      text: I have betrayed my King and country
      coins: 4
      traits:
        - { name: Everybody's Friend, coins: 5 }
    reserves: 2
    claims:
      - Longing for home
      - stormy weather
    key-scenes:
      - His finest knives have gone, and one turns up in a sailor's hand.
      - Godfrey King has been feeble and trembling for days. At the height of a gale, he falls in a fit.

people:
  - Andrew Fitch, first mate
  - Jarvis Trapp, second mate
  - Iain McDowell, navigator
  - Lucas Percival
  - John Innes
  - John Gilmore
  - John Goodfellow
  - Robert Hogg
  - George Bowen
  - John Smythe
  - Peter Everitt
  - Zachary Hicks
  - Roger Braddyll
  - Moses Agar
  - Charles Lindegren
  - Godfrey King
  - Richard Brash
  - Chapman Bradford
