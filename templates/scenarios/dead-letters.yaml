# yaml-language-server: $schema=./annalise.schema.json
rules: annalise
title: The Dead Letter Office
summary: In 1919, post keeps arriving from a village that lies under a reservoir.
credit: Fiction written for Nightpost.
content-note: Grief, the aftermath of war and epidemic, drowning, and the reading of private letters.
background: >-
  November, 1919. Whatever the post cannot deliver comes to a basement in Manchester, where the night shift is
  allowed to open it. Since the Armistice there has been no end of letters to the dead. Now the dead seem to be
  answering. The replies are damp, they are postmarked Nether Sallow, and Nether Sallow has lain under a reservoir
  for eleven years. Those who write back stop coming to their doors. Tonight's sack holds four envelopes, and they
  are addressed to you.

cast:
  - name: Edith Marrable
    known-as: [The Reader]
    description: >-
      She can make out any handwriting, however burned, soaked or mad. She was taken on for the duration of the war,
      and the men are coming home to their jobs.
    vulnerability:
      text: I know strangers through their letters, and nobody knows me
      coins: 3
      traits:
        - { name: Reads between the lines, coins: 5 }
        - { name: Easily overlooked, coins: 2 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - the steam kettle
      - violet ink
    key-scenes:
      - Her envelope holds a tender answer to a letter that she wrote, and burned, and never sent.
      - The handwriting from Nether Sallow has begun to turn up in her own ledger.

  - name: Walter Osei
    known-as: [The Carrier]
    description: >-
      He carried the mail up to the trenches for three years, and never lost a bag. Now he takes the doubtful
      addresses on foot, after dark, because he does not sleep.
    vulnerability:
      text: I cannot rest while anything in my care is undelivered
      coins: 4
      traits:
        - { name: Finds any door, coins: 4 }
        - { name: Steady under fire, coins: 2 }
    secret:
      coins: 3
    reserves: 2
    claims:
      - a bicycle lamp
      - wet footprints on a dry step
    key-scenes:
      - A widow has laid a second place at her table. She asks him to wait while she writes her reply.
      - His round has one more street tonight than it had yesterday, and it runs downhill into water.

  - name: Ambrose Quill
    known-as: [The Superintendent]
    description: >-
      Forty years in the service, and six weeks from his pension. His signature closed the post office at Nether
      Sallow. He likes a thing to have a form.
    vulnerability:
      text: If the rules were wrong, then so was my whole life
      coins: 3
      traits:
        - { name: Knows the regulation, coins: 4 }
        - { name: Holds every key, coins: 3 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - the date stamp
      - the furnace
    key-scenes:
      - An inspector from London wants the damp letters burned unread, and the count made to balance.
      - The last postmistress of Nether Sallow sends in her quarterly accounts.

  - name: Nuala Finch
    known-as: [The Telegraphist]
    description: >-
      Twenty-two, quick and rude. The influenza took her whole household in nine days. She works the wire upstairs,
      and comes down for the warmth.
    vulnerability:
      text: I would believe anyone who said that they had a message from home
      coins: 3
      traits:
        - { name: Quick ears, coins: 3 }
        - { name: Afraid of nothing now, coins: 4 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - tapping in the pipes
      - a black armband
    key-scenes:
      - A line that was cut years ago starts sending, in her sister's hand.
      - A medium offers her a free sitting, and already knows what her envelope says.

secret-trait: 3

secrets:
  - text: I have been answering a mother's letters in her dead son's name
  - text: I was born in the drowned village, and left somebody behind there
  - text: I steal the banknotes that people send to the missing
  - text: I wrote back first, and it was my letter that woke them
  - text: When I touch an envelope I learn the day its sender will die
  - text: I held back one telegram, and a man was shot because of it
  - text: The name on my papers belonged to a person I watched die
  - text: I was glad when the news came, and I wear mourning as a disguise
  - text: Every morning I cough up a little cold lake water
  - text: I am in love with whoever is writing to us

people:
  - Inspector Garrod, from London
  - Mrs. Tace, last postmistress of Nether Sallow
  - Madame Ione, a medium
  - Pip, the messenger boy
  - Mr. Leadbeater, of the waterworks

places:
  - the sorting room
  - the cage of unclaimed parcels
  - the night mail train
  - a street of drawn blinds
  - the valve tower
  - the church spire that shows in a dry season
