# yaml-language-server: $schema=./annalise.schema.json
# Spoilers: each character's Secret is written out below.
rules: annalise
title: In the Shadow of the Mountain
summary: Pompeii prepares for a festival in August of the year 79.
credit: By Sam Zeitlin, from the Annalise rulebook, and retold for Nightpost.
content-note: >-
  Slavery, including sexual slavery; stalking, misogyny, mental breakdown, religious persecution, a child in danger,
  and mass death.
background: >-
  It is August of the year 79, and everyone who can afford to has left the heat of Rome for Pompeii. The earthquake
  is seventeen years forgotten. There is wine, theatre and love to be had on every street, and the town is dressing
  for the Vulcanalia, the fire god's feast. Under the mountain, something ancient has woken. In a few days
  all this will be ash. Who will get out to tell of it?

cast:
  - name: Lucius Terentius Asperius
    description: >-
      A widowed senator of ancient family, who thinks that virtue died with the Republic. His nerves broke when
      Titus came to the throne, and his children have sent him to rest as Publia's guest.
    vulnerability:
      text: I go to pieces where everyone can see
      coins: 4
      traits:
        - { name: Indignant, coins: 3 }
    secret:
      text: I was part of a plot to bring down Titus
      coins: 3
      traits:
        - { name: Friends In High Places, coins: 4 }
    reserves: 2
    claims:
      - Claudia (Lucius's adult, unmarried daughter, come to Pompeii to take care of him)
      - smoke
    key-scenes:
      - His sons arrive with papers that would give them his house in Rome and most of his fortune.
      - A man from the palace has some questions about his loyalties.
      - Marcus Cato buys an enslaved woman and presents her to him, to cheer him up.

  - name: Aula Sempronia
    description: >-
      A pantomime actress, to be Venus at the festival, who needs the right protector before her luck turns.
      Publia's husband is one suitor. Another has begun to follow her, and she climbs Vesuvius to be alone.
    vulnerability:
      text: Neither law nor custom protects a woman of my trade
      coins: 4
      traits:
        - { name: Manipulative, coins: 3 }
    secret:
      text: I follow the Christ
      coins: 3
      traits:
        - { name: Brave, coins: 4 }
    reserves: 2
    claims:
      - The slopes of Mt. Vesuvius
      - the sound of footsteps
    key-scenes:
      - Her door stands open, and someone is moving about inside.
      - A rich, married nobleman wants her as his concubine.
      - High on the mountain, one of Publia's children lies in a cleft with a broken leg.
      - Her fellow players belong to an ecstatic cult, and want to bring her in.

  - name: Publia Modia Cato
    description: >-
      A wealthy matron who lost everything in the earthquake and built it all again. Her husband looks elsewhere,
      and she dares not. Lately she has given up society for a library of strange philosophy.
    vulnerability:
      text: My family must always come first, and I last
      coins: 3
      traits:
        - { name: Generous, coins: 4 }
    secret:
      text: I am shown, again and again, how everything will end in flame and ash
      coins: 4
      traits:
        - { name: Fatalistic, coins: 3 }
    reserves: 2
    claims:
      - Married to Marcus Cato
      - the library
    key-scenes:
      - In the middle of her own dinner party, something comes over her.
      - A dealer has a rare manuscript, at a price beyond her means.
      - A man she once loved is back, and hopes to begin again.

  - name: Glaukos
    description: >-
      An enslaved Greek who tutors Publia's children, publishes fine verse under no name, and hides a savage temper.
      In the garden he has found a gold pendant that would buy his freedom, if he could sell it.
    vulnerability:
      text: Another person owns me
      coins: 3
      traits:
        - { name: Respectful of his betters, coins: 4 }
    secret:
      text: "I did not find that golden thing: it picked me, and it has plans"
      coins: 4
      traits:
        - { name: Sleight of hand, coins: 3 }
    reserves: 2
    claims:
      - Children
      - alcohol
    key-scenes:
      - He looks for a buyer among thieves, and is badly out of his depth.
      - A guest whom nobody quite remembers comes back for what he dropped.
      - Another man is being praised for Glaukos's poems.
      - One of the Cato girls disappears while he is minding her.

people:
  - Marcus Modius Cato, Publia's husband
  - the Cato children

places:
  - the Forum
  - the theater
  - the amphitheater
  - the brothel
  - the courthouse
  - the thermal baths
  - the villa of the mysteries
  - a rich merchant's villa
  - a bar
  - a bakery
  - the road
  - an olive grove
  - the aqueduct
  - the temples of Jupiter, Apollo, Isis and Augustus
  - the unfinished temple of Vespasian
