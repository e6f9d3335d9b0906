# yaml-language-server: $schema=./annalise.schema.json
# Spoilers: each character's Secret is written out below.
rules: annalise
title: Viva L.A. Revolution
summary: A glam-rock band plays for the future of Los Angeles in 2150.
credit: By Kira Scott, from the Annalise rulebook, and retold for Nightpost.
content-note: Drug use, bloody violence, sexual coercion, mind control and corporate exploitation.
background: >-
  In 2150 a song can start an uprising or end one. Tonight two bands meet in the arena of the L.A. Megatropolis, and
  the whole sprawl's future rides on the contest. The people have chosen you, the outrageous L.A. Revolution.
  Belova-Yodotoshi Amalgamated is backing Ten Thousand Razors. B-YA has not made a single threat, and everyone can
  smell the violence coming. Will the band hold together, or sell out?

cast:
  - name: Anton
    known-as: [Bass]
    description: >-
      Pale, scowling and reeking of smoke, with half his mind plugged into his composing deck. He used to be a
      hacker. He loves the mathematics of music, and wants the songs to tell the truth about the corporations.
    vulnerability:
      text: I washed out as a hacker, and have felt second-rate ever since
      coins: 3
      traits:
        - { name: Calculating, coins: 4 }
    secret:
      text: Freshly spilled blood thrills me, and I cannot stop thinking of it
      coins: 3
      traits:
        - { name: Violent, coins: 4 }
    reserves: 2
    claims:
      - Dark goggles
      - programs for programs
      - the smooth slice of monofilament
    key-scenes:
      - Yodotoshi in person offers to pay for a band of his own. He need only wreck tonight's show.
      - A woman he has never seen sets on him in the Mall Ghetto.
      - During the last checks, he finds that someone else is inside his deck.

  - name: Sun
    known-as: [Drums]
    description: >-
      Blue dreadlocks, loud latex, and reflexes that derms have sped to a blur. She is cheerful and reckless, joined
      the band to escape a sheltered home, and cannot stand being given orders.
    vulnerability:
      text: I am hooked on danger
      coins: 4
      traits:
        - { name: Demolitions, coins: 4 }
    secret:
      text: B-YA bought me with derms and weapons, but I am loyal neither to them nor to the band
      coins: 3
      traits:
        - { name: Super Spy, coins: 3 }
    reserves: 2
    claims:
      - Bag of explosives
      - neon lights
      - dark back alley
    key-scenes:
      - B-YA freezes the accounts that pay for her derms. She can do as they say, or fail on stage.
      - A friend from downtown wants her along at a firefight before the show.
      - The chip in her head takes over her body for five minutes that matter.

  - name: Razz
    known-as: [Keyboards]
    description: >-
      A boyish face on a sculpted body, wired to his keyboard through living tattoos. He cannot bear to be alone,
      least of all without Sun, and his suspicion ruins every love that he has.
    vulnerability:
      text: There is nobody that I trust
      coins: 4
      traits:
        - { name: Paranoid, coins: 3 }
    secret:
      text: My outlawed implants make fans want me against their will
      coins: 3
      traits:
        - { name: Seductive Bio-tech, coins: 4 }
    reserves: 2
    claims:
      - The echo of cheering in the distance
      - the cracking of bones
      - stolen kisses
    key-scenes:
      - He catches sight of Sun with one of the Ten Thousand Razors.
      - Backstage among the fans, his tattoos run wild.
      - Wherever he turns, the same heli-drone is watching.

  - name: Jenna
    known-as: [Vox]
    description: >-
      Emerald eyes, a voice that soothes and wounds, and looks almost too good to be true. Nothing is ever enough
      for her. She has planned since the slums to turn fame into power.
    vulnerability:
      text: Before the band, I came up from the slums of L.A.
      coins: 3
      traits:
        - { name: Tough as Nails, coins: 3 }
    secret:
      text: Somebody else controls what I remember
      coins: 4
      traits:
        - { name: Inhumanly Beautiful, coins: 3 }
    reserves: 2
    claims:
      - Metallics
      - sharp glass
      - visual illusion-making imaging system
    key-scenes:
      - Her dead mother keeps appearing in the crowd, and vanishing.
      - An informer will tell the world about her past unless she pays.
      - She learns that B-YA makes artificial people.

people:
  - Tatsumi Sendai, assassin and dealer in secrets
  - Ten Thousand Razors, the corporation's band
  - Adrian, their polished lead singer
  - Alex Rodriguez, a shifty businessman

places:
  - the Arena
  - Backstage
  - the Mall Ghetto
  - the Media Fountain
  - the Arcade
  - the B-YA Skydome
  - the Backstreets of Downtown
