# yaml-language-server: $schema=./annalise.schema.json
# Spoilers: each character's Secret is written out below.
rules: annalise
title: The Wake of Zenas Quantum
summary: Superheroes wonder whether the villain who could be everywhere is really dead.
credit: By Jared Axelrod, from the Annalise rulebook, and retold for Nightpost.
content-note: >-
  Comic-book violence, hostages, children in danger, Nazi experiments, tyranny, and a death in the family.
background: >-
  Zenas Quantum could be in every place at once, which is why they called him the Superpositioned Man. Now he has
  died in Oubliette Asylum, and Saga City's Heroic Agency can rest. But odd things have begun to happen, and they
  have his style. It may be an imitator, a clone, the government or pure chance. It may be that the heroes are
  seeing things. Or he may not be dead.

cast:
  - name: Banner
    known-as: [The Paladin]
    description: >-
      An alien who can fly, change shape and lift anything. Black American soldiers of the 92nd Infantry freed him
      from a Nazi laboratory, and he wears the face and name of the sergeant who died doing it.
    vulnerability:
      text: I have stopped believing that what I do is right
      coins: 3
      traits:
        - { name: Philosophical Disposition, coins: 3 }
    secret:
      text: On my own planet I was a tyrant, until my people threw me down
      coins: 4
      traits:
        - { name: Righteous Demeanor, coins: 5 }
    reserves: 2
    claims:
      - Super strength
      - skyscraper
    key-scenes:
      - A crowd is panicking, and nothing that usually works will calm it.
      - A madman holds a news crew at his mercy, and the rescue will go out live.

  - name: Kitsune
    known-as: ['Koichi "Kelly" Torii', The Wild Card]
    description: >-
      A teenage science geek who did not believe in magic until she inherited it. She is quick and sharp-tongued,
      can become a fox, and sees the oni that pass for people. She misses being ordinary.
    vulnerability:
      text: My life as a hero must never touch the people I love
      coins: 4
      traits:
        - { name: Much Beloved, coins: 6 }
    secret:
      text: My grandmother would be alive if I had acted
      coins: 3
      traits:
        - { name: Lingering Guilt, coins: 2 }
    reserves: 2
    claims:
      - Fox
      - demoralizing quips
    key-scenes:
      - The family's new cat is an oni, and everyone else at home is under its spell.
      - Something that nobody can identify is tearing the city's science fair apart.

  - name: Archon
    known-as: [Isabella Marchioness, The Professional]
    description: >-
      A computing prodigy at thirteen and a billionaire since. When charity failed to save her city, she made
      herself a weapon, and she patrols it with martial arts and a gadget for everything.
    vulnerability:
      text: I will not be helped, by anyone, ever
      coins: 4
      traits:
        - { name: Lone Wolf, coins: 5 }
    secret:
      text: "The Superpositioned Man and I had one parent in common: he is my half brother"
      coins: 3
      traits:
        - { name: Private Knowledge, coins: 5 }
    reserves: 2
    claims:
      - Utility belt
      - imposing glare
    key-scenes:
      - She breaks into a crime lord's mansion to make him answer for a killing.
      - The police chief is done with vigilantes, and sets every officer in the city on her trail.

  - name: The Steel Cyclone
    known-as: [Barry Hendricks, The Newbie]
    description: >-
      A graduate student to whom a suit of armour appeared, sent, it seems, by himself. It bends time, so he
      seems very fast. He brought in Zenas Quantum on his first outing, and the Agency signed him up.
    vulnerability:
      text: I can barely make the suit do what I want
      coins: 3
      traits:
        - { name: Quick Thinking, coins: 4 }
    secret:
      text: My famous capture of Zenas was a complete fluke
      coins: 4
      traits:
        - { name: Everybody's Friend, coins: 3 }
    reserves: 2
    claims:
      - Lucky shot
      - time stands still
    key-scenes:
      - The city's great bridge is giving way under a school bus.
      - Villains seize the Agency's headquarters while he is showing visitors round, and he must get them out.

people:
  - Cynthia Jarndyce, WSGC reporter
  - David Seeforth, WSGC cameraman
  - Angela Plummer, 9th District social worker
  - Guillermo de Vivar, biographer of heroes and villains
  - Masaru and Shinobu Torii, Kelly's parents
  - Haruko Torii, her little sister
  - Maggie Haredale, her best friend
  - Micheal Varden, police commissioner
  - Devra Craggs, district attorney
  - Edward Redlaw, assistant DA and Isabella's ex
  - Sophie Tungay, coroner and Isabella's best friend
  - Farley Wardle, Barry's roommate
  - Professor Fuzzlewitt, his adviser
  - Bernadette Sparkler and Chuck Dedlock, his fellow students

places:
  - WSGC TV
  - the 9th District, poor and gang-ridden
  - Kirby High, Kelly's school
  - the Saga City Police Department
  - Saga University
