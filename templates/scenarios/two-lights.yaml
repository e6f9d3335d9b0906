# yaml-language-server: $schema=./annalise.schema.json
rules: annalise
title: The Two Lights
summary: "For two players: lighthouse keepers who know each other only by lamp and letter."
credit: Fiction written for Nightpost.
content-note: Isolation, drowning, shipwreck, bereavement, and doubting one's own mind.
background: >-
  The winter of 1887. Two lights mark the way into Skerrow Sound, one on the headland and one on a rock three miles
  out. A ship that keeps them in line comes safely home. Their keepers have never met. They talk by shuttered lamp,
  and by letters that the relief boat carries when it can. Nine nights ago a schooner came in dead on the line, and
  broke up where there is no reef. Since then each of you has seen a third light, low on the water. And each has had
  messages that the other never sent.

cast:
  - name: Isbister Rendall
    known-as: [The Rock]
    description: >-
      Keeper of the outer light, alone since his assistant was taken off raving. He has refused shore leave for six
      years, and writes a beautiful log.
    vulnerability:
      text: I have forgotten how to be among people, and I am so lonely
      coins: 4
      traits:
        - { name: Never misses a watch, coins: 4 }
        - { name: Mends anything, coins: 3 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - the logbook
      - knocking below the tide line
      - a gull that will not leave
    key-scenes:
      - The schooner's one survivor is sitting on his landing, nine days late and perfectly dry.
      - The shore lamp spells out an invitation to come across. The sea is flat calm, and there is a boat.

  - name: Thora Linklater
    known-as: [The Headland]
    description: >-
      She has kept the shore light since her father's stroke, and signs his name to the returns. The village knows,
      and has said nothing so far.
    vulnerability:
      text: Everything that I have could be taken away by one letter to the Board
      coins: 4
      traits:
        - { name: Her father's signature, coins: 3 }
        - { name: Stares down a crowd, coins: 4 }
    secret:
      coins: 4
    reserves: 2
    claims:
      - the brass telescope
      - salvage on the strand
      - the smell of lamp oil
    key-scenes:
      - Her father, who has not spoken for two years, is heard at night talking to a visitor.
      - The man from the Board arrives to ask about the wreck, and would like to meet the keeper.

secret-trait: 3

secrets:
  - text: My lamp was dark for a quarter of an hour on the night of the wreck
  - text: I knew a passenger on that schooner, and prayed that it would never land
  - text: I have been signalling to the thing on the water, and it is kind to me
  - text: I drowned when I was nine, and was sent back on conditions
  - text: I took a locked box from the wreckage, and something in it breathes
  - text: I once rowed across in the dark, and watched the other keeper sleep
  - text: Half of what I have told the other keeper about myself is invented
  - text: I can call up fog by wishing to be left alone

people:
  - Magnus Flett, who sails the relief boat
  - Mr. Cursiter, of the Lighthouse Board
  - old Linklater, Thora's father
  - the minister's wife
  - the passenger who is not on the manifest

places:
  - the lantern room
  - the landing
  - the oil store
  - the strand
  - the net loft where the drowned are laid
  - the causeway that shows at the lowest tides
